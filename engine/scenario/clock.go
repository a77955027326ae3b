package scenario

import (
	"fmt"
	"time"
)

// TimeUnits are the units of a turn's length.
var TimeUnits = []string{"minutes", "hours", "days", "weeks", "months"}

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

// Clock spells the moment at which a turn starts, or gives "" for a scenario with no start.
func (s *Scenario) Clock(turn int) string {
	if s.Start == nil {
		return ""
	}
	length := s.Technology.TurnLength
	now := s.Start.after((turn-1)*length.Count, length.Unit)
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
