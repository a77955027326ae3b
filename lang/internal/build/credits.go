package build

import (
	"cmp"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/schema"
)

func creditsOver(inherited scenario.Credits, body schema.Body) scenario.Credits {
	said := func(word, otherwise string) string {
		if body.Value(word) == nil {
			return otherwise
		}
		return body.Text(word)
	}
	return scenario.Credits{Author: said("author", inherited.Author), Licence: said("licence", inherited.Licence), Version: said("version", inherited.Version)}
}

func creditsOf(body schema.Body) scenario.Credits { return creditsOver(scenario.Credits{}, body) }

// artCredits lists, sorted, the credited libraries that some of the icons come from.
func (c *compiler) artCredits(icons []iconlib.Icon) (all []scenario.ArtCredit) {
	for _, d := range c.authored("icons") {
		all = append(all, scenario.ArtCredit{Library: d.name, Credits: creditsOf(d.node.Body)})
	}
	for _, f := range c.builtFiles() {
		if t, is := f.built.value.(*scenario.Technology); is {
			all = append(all, t.Art...)
		}
	}
	all = slices.DeleteFunc(all, func(art scenario.ArtCredit) bool {
		return art.Credits == scenario.Credits{} || !slices.ContainsFunc(icons, func(icon iconlib.Icon) bool { return strings.HasPrefix(icon.Name, art.Library+".") })
	})
	slices.SortStableFunc(all, func(a, b scenario.ArtCredit) int { return cmp.Compare(a.Library, b.Library) })
	if len(all) == 0 {
		return nil
	}
	return slices.CompactFunc(all, func(a, b scenario.ArtCredit) bool { return a.Library == b.Library })
}
