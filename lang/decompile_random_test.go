package lang_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// campaignGrammar gives the forms that each <part> of a large scenario can take. A part's first form ends it soon.
var campaignGrammar = map[string][]string{
	"statement": {
		"plan <who> <plan>", "exit <who> <areas>", "exit <who> <areas> <n>", "objective <free> <n> at_end", "objective <free> <n> per_turn for south",
		"deploy militia {\n<deployed>\n<deployed>\n}", "deploy south {\n<deployed>\n}", "<cue>", "event e<new> {\n<cue>\n<cue>\n}",
		"if <options> {\n<statement>\n<statement>\n}",
	},
	"deployed": {
		"foot <free>", "rifles <free> \"u<new>\" { <setting> }", "if <options> {\n<deployed>\n<deployed>\n}",
		"formation \"f<new>\" {\n<setting>\n<deployed>\n<deployed>\n}", "formation \"f<new>\" {\n<deployed>\n}",
	},
	"arriving": {"foot", "rifles { <setting> }", "if <options> {\n<arriving>\n}", "formation \"f<new>\" {\n<setting>\n<arriving>\n<arriving>\n}"},
	"setting":  {"guard", "move <at>", "patrol <at> <at>", `pursue "Gamble"`, "max_strength 20", "max_strength 1<n>", "strength 9", "morale_break <n>", "mode transit"},
	"cue":      {"<time> {\n<action>\n}", "<time> {\n<action>\n<action>\n}"},
	"time": {
		"turn 1", "turn <n>..12 every <n>", "turn <n>..12 chance <n>0", `at "0<n>:15"`, `at "23:00".."0<n>:00" chance 100`,
		"when <condition>", "when <condition> for <n> turns",
	},
	"action": {
		"plan <who> <plan>", "damage <troops> <n>", "damage <areas> <n>", "withdraw <troops>", `transfer "Gamble" militia`, "road <at> <at> { stepped }",
		"control south <areas>", "control corps fill <at>", "reveal north <areas>", "fill forest <areas>", "erase road <areas>", "win north", `win south "Rout"`,
		"reinforce militia <at> <entry> {\n<arriving>\n}", "if <condition> {\n<action>\n}", "after <n> turns {\n<action>\n<action>\n}",
	},
	"condition": {
		"<options>", "happened(alarm)", `destroyed("Iron")`, "losses(<who>) > <n>", "count(<who>, troops, <area>) < exited(<who>)", "controls(north, <area>)",
		`level("Rout")`, "not (<condition>)", "<condition> and (<condition> or <condition>)",
	},
	"options": {"rain", "raid", "yes", "no", "not (<options>)", "<options> and <options>", "(<options> or <options>)", "(rain == raid)"},
	"plan":    {"none", "attack <areas>", "defend <areas>", "delay <areas>", "avoid <areas>"},
	"who":     {"north", "corps", "south", "<troops>"},
	"troops":  {`"Gamble"`, `"First Corps"`, `"Second Division"`},
	"entry":   {"", "if_controlled", "when_controlled"},
	"areas":   {"<area>", "<area> <areas>"},
	"area":    {"town", "square", "gate", "H-5", "A-1..A-9", "A-1..<at>", "<at>"},
	"at":      {"inn", "B-7", "L-9", "J-2"},
	"n":       {"1", "2", "3", "7", "9"},
}

var grammarPart = regexp.MustCompile(`<[a-z]+>`)

// campaignWriter writes statements for the scenario field of testdata/campaign.e2.
type campaignWriter struct {
	random       *rand.Rand
	names, taken int
}

func (w *campaignWriter) expand(text string, depth int) string {
	const deepest = 6
	return grammarPart.ReplaceAllStringFunc(text, func(part string) string {
		forms := campaignGrammar[strings.Trim(part, "<>")]
		switch {
		case part == "<new>":
			w.names++
			return fmt.Sprint("_", w.names)
		case part == "<free>":
			w.taken++
			return fmt.Sprintf("%c-%d", 'D'+w.taken%9, 1+w.taken/9%9)
		case depth > deepest:
			forms = forms[:1]
		}
		return w.expand(forms[w.random.IntN(len(forms))], depth+1)
	})
}

func TestRandomCampaignsDecompile(t *testing.T) {
	campaign, random := read(t, "testdata/campaign.e2"), rand.New(rand.NewPCG(1, 2))
	campaign = campaign[:strings.Index(campaign, "scenario campaign")]
	for range 100 {
		w := campaignWriter{random: random}
		body := w.expand(strings.Repeat("<statement>\n", 8), 0)
		p := project{"main.e2": campaign + "scenario s extends field {\nvictory { turns 30; level \"Rout\" 9 }\n" + body + "}\n"}
		if formatsFaithfully(t, p); !strings.Contains(decompileAll(t, p.sound(t)), "scenario s {") {
			t.Fatal("the scenario is missing")
		}
	}
}
