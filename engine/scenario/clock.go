package scenario

import (
	"fmt"
	"slices"
	"sort"
	"time"
)

// TimeUnits are the units of a turn's length.
func TimeUnits() []string { return []string{"minutes", "hours", "days", "weeks", "months"} }

// TurnLength is the time that a turn stands for.
type TurnLength struct {
	Count int    `cbor:"count"`
	Unit  string `cbor:"unit"`
}

// Moment is a date in the Gregorian calendar carried backwards, in which 1 BC is the year 0, and a time of day.
type Moment struct {
	Year   int `cbor:"year"`
	Month  int `cbor:"month"`
	Day    int `cbor:"day"`
	Hour   int `cbor:"hour,omitempty"`
	Minute int `cbor:"minute,omitempty"`
}

// Valid tells whether the calendar has such a moment.
func (m Moment) Valid() bool { return m.Year > -1e6 && m.Year < 1e6 && m.normalized() == m }

func (m Moment) normalized() Moment {
	t := time.Date(m.Year, time.Month(m.Month), m.Day, m.Hour, m.Minute, 0, 0, time.UTC)
	return Moment{t.Year(), int(t.Month()), t.Day(), t.Hour(), t.Minute()}
}

func (m Moment) after(count int, unit string) Moment {
	switch unit {
	case "minutes":
		m.Minute += count
	case "hours":
		m.Hour += count
	case "days":
		m.Day += count
	case "weeks":
		m.Day += 7 * count
	case "months":
		m.Month += count
		lastOfMonth := Moment{Year: m.Year, Month: m.Month + 1}.normalized()
		m.Day = min(m.Day, lastOfMonth.Day)
	}
	return m.normalized()
}

func (m Moment) before(other Moment) bool {
	return slices.Compare([]int{m.Year, m.Month, m.Day, m.Hour, m.Minute}, []int{other.Year, other.Month, other.Day, other.Hour, other.Minute}) < 0
}

// Next gives the first moment with a time of day that is not before this one.
func (m Moment) Next(hour, minute int) Moment {
	next := Moment{m.Year, m.Month, m.Day, hour, minute}
	if next.before(m) {
		return next.after(1, "days")
	}
	return next
}

// TurnAt gives the first turn that starts at or after a moment, in a scenario with a start, and whether the moment
// lies before the start. Beyond the longest game it gives MaxTurns+1.
func (s *Scenario) TurnAt(m Moment) (turn int, early bool) {
	return 1 + sort.Search(MaxTurns, func(passed int) bool { return !s.startOf(passed + 1).before(m) }), m.before(*s.Start)
}

func (s *Scenario) startOf(turn int) Moment {
	length := s.Technology.TurnLength
	return s.Start.after((turn-1)*length.Count, length.Unit)
}

// Clock spells the moment at which a turn starts, or gives "" for a scenario with no start.
func (s *Scenario) Clock(turn int) string {
	if s.Start == nil {
		return ""
	}
	length, now := s.Technology.TurnLength, s.startOf(turn)
	year := fmt.Sprint(now.Year)
	if now.Year <= 0 {
		year = fmt.Sprint(1-now.Year, " BC")
	}
	date := fmt.Sprintf("%d %s %s", now.Day, time.Month(now.Month), year)
	if length.Unit == "minutes" || length.Unit == "hours" {
		return fmt.Sprintf("%s, %02d:%02d", date, now.Hour, now.Minute)
	}
	return date
}
