package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"e2/engine/scenario"
)

// thing is whatever is matched with its other version and compared property by property.
type thing struct {
	subject string
	// keys are the ways to know it again, the surest first; an empty one matches nothing. Nil is its subject alone.
	keys       []string
	properties []property
	// summary stands for the properties of one that is added or removed, unless it is empty.
	summary string
	// unordered marks one whose place in its list follows from its properties.
	unordered bool
}

type property struct {
	name, value string
	// subject, if set, stands for the thing's own when this property changes.
	subject string
	// picture marks a value that can be compared but not shown.
	picture bool
}

// properties takes names and values in turn. An empty value is "not set", and false is one.
func properties(pairs ...any) (all []property) {
	for pair := range slices.Chunk(pairs, 2) {
		value := fmt.Sprint(pair[1])
		if set, isFlag := pair[1].(bool); isFlag {
			value = map[bool]string{true: "yes"}[set]
		}
		all = append(all, property{name: pair[0].(string), value: value})
	}
	return all
}

// quoted makes an author's text unmistakable, and leaves none as none.
func quoted(text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf("%q", text)
}

func (t thing) key(pass int) string {
	switch {
	case t.keys == nil && pass == 0:
		return "=" + t.subject
	case pass < len(t.keys):
		return t.keys[pass]
	}
	return ""
}

func (t thing) describe() string {
	var parts []string
	for _, p := range t.properties {
		if p.value == "yes" {
			parts = append(parts, p.name)
		} else if p.value != "" {
			parts = append(parts, strings.TrimSpace(p.name+" "+p.value))
		}
	}
	return cmp.Or(t.summary, strings.Join(parts, ", "))
}

func listOf[T any](items []T, describe func(*T) thing) []thing {
	things := make([]thing, len(items))
	for i := range items {
		things[i] = describe(&items[i])
	}
	return things
}

// match gives for each new thing the index of its old version, or -1.
func match(before, after []thing) (origins []int, kept []bool) {
	origins, kept = slices.Repeat([]int{-1}, len(after)), make([]bool, len(before))
	passes := 1
	for _, t := range after {
		passes = max(passes, len(t.keys))
	}
	for pass := range passes {
		waiting := map[string][]int{}
		for i, t := range before {
			if key := t.key(pass); !kept[i] && key != "" {
				waiting[key] = append(waiting[key], i)
			}
		}
		for i, t := range after {
			if queue := waiting[t.key(pass)]; origins[i] < 0 && len(queue) > 0 {
				origins[i], kept[queue[0]], waiting[t.key(pass)] = queue[0], true, queue[1:]
			}
		}
	}
	return origins, kept
}

// set compares things whose order means nothing.
func (c *comparison) set(topic string, before, after []thing) (origins []int) {
	origins, kept := match(before, after)
	for i, t := range before {
		if !kept[i] {
			c.add(Change{Topic: topic, Kind: Removed, Subject: t.subject, Old: t.describe()})
		}
	}
	for i, t := range after {
		if origins[i] < 0 {
			c.add(Change{Topic: topic, Kind: Added, Subject: t.subject, New: t.describe()})
		} else {
			c.figures(topic, t.subject, before[origins[i]].properties, t.properties)
		}
	}
	return origins
}

// list also tells the first two things that have changed places.
func (c *comparison) list(topic string, before, after []thing) {
	origins, previous := c.set(topic, before, after), -1
	for i, origin := range origins {
		if origin < 0 || after[i].unordered || before[origin].unordered {
			continue
		}
		if previous >= 0 && origin < origins[previous] {
			c.add(Change{Topic: topic, Kind: Changed, Subject: "order", New: after[previous].subject + " now comes before " + after[i].subject})
			return
		}
		previous = i
	}
}

// figures compares two versions of the same list of properties.
func (c *comparison) figures(topic, subject string, before, after []property) {
	var redrawn []string
	for i, p := range after {
		if old := before[i].value; old != p.value && p.picture {
			redrawn = append(redrawn, p.name)
		} else if old != p.value {
			unset := "none"
			if old == "yes" || p.value == "yes" {
				unset = "no"
			}
			change := Change{Topic: topic, Kind: Changed, Subject: cmp.Or(p.subject, subject), Property: p.name, Old: cmp.Or(old, unset), New: cmp.Or(p.value, unset)}
			if subject == "" {
				change.Subject, change.Property = p.name, ""
			}
			c.add(change)
		}
	}
	if redrawn != nil {
		c.add(Change{Topic: topic, Kind: Changed, Subject: subject, New: "redrawn (" + strings.Join(redrawn, ", ") + ")"})
	}
}

func heading(name, title, description string, by scenario.Credits) []property {
	return append(properties("name", name, "title", quoted(title), "description", quoted(description)), credits(by)...)
}

func credits(c scenario.Credits) []property {
	return properties("author", quoted(c.Author), "licence", quoted(c.Licence), "version", quoted(c.Version))
}
