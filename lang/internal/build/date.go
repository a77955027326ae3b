package build

import (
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
	timeOfDay = regexp.MustCompile(`(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::00)? ?(am|pm)?$`)
	dateForms = []*regexp.Regexp{
		regexp.MustCompile(`^(?P<year>\d{3,5})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})(?: (?P<era>bce?|ad|ce))?$`),
		regexp.MustCompile(`^` + dayPattern + `\.?[ -]` + monthPattern + `,?[ -]` + yearPattern + `$`),
		regexp.MustCompile(`^` + monthPattern + ` ` + dayPattern + `,? ` + yearPattern + `$`),
	}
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
	}
	return &moment
}

// parseMoment gives errors that complete a sentence about the text.
func parseMoment(text string) (m scenario.Moment, err error) {
	date := strings.Join(strings.Fields(syntax.Fold(text)), " ")
	if clock := timeOfDay.FindStringSubmatch(date); clock != nil {
		date, m.Hour, m.Minute = strings.TrimSuffix(date, clock[0]), digits(clock[1]), digits(clock[2])
		if half := clock[3]; half != "" && (m.Hour < 1 || m.Hour > 12) {
			return m, errors.New("has no such time of day")
		} else if half != "" {
			m.Hour = m.Hour%12 + map[string]int{"pm": 12}[half]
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
	return m, errors.New("is not a date")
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
