package build

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/syntax"
)

const (
	dayPattern   = `(?P<day>\d{1,2})(?:st|nd|rd|th)?`
	monthPattern = `(?P<month>[a-z]{3,9})\.?`
	yearPattern  = `(?:ad )?(?P<year>\d{1,5})(?: ?(?P<era>bce?|ad|ce))?`
)

var (
	timeOfDay = regexp.MustCompile(`(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::00)? ?(?:([ap])\.?m\.?)?$`)
	dateForms = []*regexp.Regexp{
		regexp.MustCompile(`^(?P<year>\d{3,5})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})(?: (?P<era>bce?|ad|ce))?$`),
		regexp.MustCompile(`^` + dayPattern + `\.?[ -]` + monthPattern + `,?[ -]` + yearPattern + `$`),
		regexp.MustCompile(`^` + monthPattern + ` ` + dayPattern + `,? ` + yearPattern + `$`),
	}
	timeAlone   = regexp.MustCompile(`^(\d{1,2})(?:[:.h]?(\d\d)(?::00)?)? ?(?:([ap])\.?m\.?)?$`)
	namedTimes  = map[string]string{"noon": "12:00", "midnight": "00:00"}
	numbersOnly = regexp.MustCompile(`^\d{1,2}[-/.]\d{1,2}[-/.]\d+$`)
)

func (c *compiler) moment(e *syntax.Expr) *scenario.Moment {
	if e == nil {
		return nil
	}
	moment, err := parseMoment(e.Text)
	if err != nil {
		c.diags.Errorf(e.Span, diag.BadDate, "%s %v", diag.Quote(e.Text), err).
			Helpf(`write "1863-07-01" or "1 July 1863", and then any time as "06:00"`)
		return nil
	}
	return &moment
}

// clockTime reads a time of day, which sets only the hour and the minute, or a date with or without one.
func (c *compiler) clockTime(e *syntax.Expr) (at scenario.Moment, isDated, ok bool) {
	text := strings.Join(strings.Fields(syntax.Fold(e.Text)), " ")
	clock := timeAlone.FindStringSubmatch(cmp.Or(namedTimes[text], text))
	var err error
	if isDated = clock == nil || clock[2] == "" && clock[3] == ""; isDated {
		at, err = parseMoment(text)
	} else {
		at.Hour, at.Minute, err = timeOf(clock[1], clock[2], clock[3])
	}
	if errors.Is(err, errNoDate) {
		err = errors.New("is not a time")
	}
	if err != nil {
		c.diags.Errorf(e.Span, diag.BadDate, "%s %v", diag.Quote(e.Text), err).Helpf(`write "14:30", or with its date "1863-07-02 04:00"`)
	}
	return at, isDated, err == nil
}

var errNoDate = errors.New("is not a date")

// timeOf takes a half that is "a" or "p" on a clock of twelve hours.
func timeOf(hours, minutes, half string) (hour, minute int, err error) {
	hour, minute = digits(hours), digits(minutes)
	if hour > 23 || minute > 59 || half != "" && (hour < 1 || hour > 12) {
		return 0, 0, errors.New("has no such time of day")
	}
	if half != "" {
		hour = hour%12 + map[string]int{"p": 12}[half]
	}
	return hour, minute, nil
}

// parseMoment gives errors that complete a sentence about the text.
func parseMoment(text string) (m scenario.Moment, err error) {
	date := strings.Join(strings.Fields(syntax.Fold(text)), " ")
	if clock := timeOfDay.FindStringSubmatch(date); clock != nil {
		date = strings.TrimSuffix(date, clock[0])
		if m.Hour, m.Minute, err = timeOf(clock[1], clock[2], clock[3]); err != nil {
			return m, err
		}
	}
	if numbersOnly.MatchString(date) {
		return m, errors.New("is ambiguous: the day and the month could be either way round")
	}
	for _, form := range dateForms {
		parts := form.FindStringSubmatch(date)
		if parts == nil {
			continue
		}
		part := func(name string) string { return parts[form.SubexpIndex(name)] }
		m.Year, m.Month, m.Day = digits(part("year")), monthNumber(part("month")), digits(part("day"))
		exists := m.Year > 0
		if strings.HasPrefix(part("era"), "b") {
			m.Year = 1 - m.Year
		}
		if !exists || !m.Valid() {
			return m, errors.New("is not in the calendar")
		}
		return m, nil
	}
	return m, errNoDate
}

func digits(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func monthNumber(text string) int {
	for month := time.January; month <= time.December; month++ {
		if strings.HasPrefix(strings.ToLower(month.String()), text) {
			return int(month)
		}
	}
	return digits(text)
}
