package lsp

import (
	"os"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang"
)

const (
	campaign = "large/campaign.e2"
	corps    = "large/corps.csv"

	inCampaign = "import \"large/campaign.e2\"\nscenario s extends campaign {\n  "
	inEvent    = inCampaign + "turn 2 { "
	inTable    = inCampaign + "deploy {\n    | type | at | force | formation | arrives | order | if |\n    | guns | A-1 |"
)

func TestCompletionInACampaign(t *testing.T) {
	start(t).expectCompletions([][2]string{
		{inCampaign + "‸", "option,event,at,if,plan,exit,remove,abstract,!after"},
		{inCampaign + "if ‸", "=rain,not"},
		{inCampaign + "if rain ‸", "=and,or"},
		{inCampaign + "if rain { ‸", "deploy,event,!option"},
		{inCampaign + "event e { ‸", "=turn,at,when"},
		{inCampaign + "event ‸", "="},
		{inCampaign + "event own { turn 1 {} }\n  remove ‸\n}", `alarm,"Old Guard","Jaegers",!own`},
		{inCampaign + `at "08:00".."09:00" ‸`, "=every,chance"},
		{inCampaign + "turn 2..9 every 2 ‸", "turns,hours,chance"},
		{inCampaign + "turn 2..9 every 2 hours ‸", "=chance"},
		{inCampaign + "when ‸", "rain,happened,losses,!alarm"},
		{inCampaign + "when rain ‸", "=and,or,for"},
		{inCampaign + "when rain for ‸", "="},
		{inCampaign + "when rain for 2 ‸", "turns,hours,!and,!chance"},
		{inCampaign + "when happened(‸", "=alarm"},
		{inCampaign + "when level(‸", `="Rout"`},
		{inCampaign + "when losses(‸", `french,"First Corps","Battery"`},
		{inCampaign + "when arrived(\"‸", "Left Wing,Landwehr"},
		{inCampaign + "when strength(\"‸", "Landwehr,!Left Wing"},
		{inCampaign + "when count(french, ‸", "riders,woods,mill"},
		{inCampaign + "when terrain(‸", "mill,!woods"},
		{inCampaign + "plan ‸", `attackers,french,"Old Guard",!woods`},
		{inCampaign + `plan "Old Guard" ‸`, "=attack,defend,delay,avoid,none"},
		{inCampaign + "plan french avoid woods ‸", "=woods,north,west_end,mill"},
		{inCampaign + "exit french A-1..‸", "=west_end,mill"},
		{inCampaign + "objective mill 5 at_end for ‸", "=attackers,austria"},
		{inCampaign + "deploy from \"large/‸", "=corps.csv"},
		{inCampaign + "deploy french { ‸", "guns,formation,if,!riders,!guard"},
		{inCampaign + "deploy french { formation \"F\" { ‸", "guns,formation,guard,arrives"},
		{inCampaign + "deploy french { formation \"‸", "Old Guard,!Battery"},
		{inCampaign + "deploy french { if ‸", "=rain,not"},
		{inCampaign + "deploy french { guns A-1 { arrives ‸", "=alarm"},
		{inCampaign + "deploy french { guns A-1 { pursue ‸", `"Jaegers",!"Left Wing"`},
		{inEvent + "if ‸", "rain,alive"},
		{inEvent + "after 2 ‸", "turns,days"},
		{inEvent + "after 2 turns { ‸", "damage,transfer,reveal,if"},
		{inEvent + "damage ‸", `woods,mill,"Old Guard","Battery"`},
		{inEvent + "damage woods ‸", `north,!"Battery"`},
		{inEvent + `transfer "Battery" ‸`, "=french,austria"},
		{inEvent + "win austria ‸", `="Rout"`},
		{inEvent + "road A-1 B-2 { ‸", "=stepped"},
		{inEvent + "reinforce french mill ‸", "when_controlled"},
		{inEvent + "reinforce french mill {\n    | type | ‸", "formation,order,if,!at,!arrives"},
		{inCampaign + "deploy french { formation \"F\" {\n    | type | ‸", "at,arrives,max_strength"},
		{inTable + " ‸", "=french,austria"},
		{inTable + " french | Le‸", "=First Corps,Left Wing,Old Guard,Rearguard"},
		{inTable + " | | ‸", "=alarm"},
		{inTable + " | | | ‸", "=guard,move,patrol,pursue"},
		{inTable + " | | | patrol A-1 ‸", "=west_end,mill"},
		{inTable + " | | | pursue ‸", "Siege Train,!mill"},
		{inTable + " | | | | ‸", "=rain,not"},
		{inTable + " | | | | not ‸", "=rain"},
		{"import \"large/campaign.e2\"\nmap m extends hills { fill swamp ‸", "woods,mill"},
		{"import \"large/campaign.e2\"\ntest \"t\" { scenario campaign; option ‸", "=rain"},
		{"import \"large/campaign.e2\"\ntest \"t\" { scenario campaign; put ‸", `"Landwehr",!"Left Wing"`},
	})
}

func TestCompletionInsertsInACampaign(t *testing.T) {
	start(t).expectInsertions([][3]string{
		{inCampaign + "a‸", "at", inCampaign + "at \"${1:TIME}\" {\n\t$0\n}"},
		{inCampaign + "d‸", "deploy", inCampaign + "deploy ${1:FORCE} {\n\t$0\n}"},
		{inEvent + "a‸", "after", inEvent + "after ${1:N} turns {\n\t$0\n}"},
		{inTable + " | First Corps > Left W‸ |", "Left Wing", inTable + " | First Corps > Left Wing |"},
		{inTable + " | | | pursue Siege T‸", "Siege Train", inTable + " | | | pursue Siege Train"},
	})
}

func TestHoverInACampaign(t *testing.T) {
	start(t).expectHovers([][3]string{
		{campaign, `"07:‸10"`, "**Turn 4**: 21 May 1809, 07:30\n\n**Turn 2**: 21 May 1809, 07:30, in `late`"},
		{campaign, `a‸t "07`, "**Turn 4**: 21 May 1809, 07:30\n\n**Turn 7**: 21 May 1809, 09:00\n\n"},
		{campaign, `a‸t "07`, "The same by the clock"},
		{campaign, "turn ‸3", "**Turn 3**: 21 May 1809, 07:00"},
		{campaign, "1 h‸our", "**2 turns**: 60 minutes"},
		{campaign, "| ‸4 ", "**Turn 4**: 21 May 1809, 07:30"},
		{corps, "08:‸00", "**Turn 5**: 21 May 1809, 08:00"},
		{campaign, "attack ‸woods", "area `woods`\n\nThe Woods: C-1..D-1"},
		{campaign, "‸C-1..", "**C-1**: Forest, in `woods`, in `north`"},
		{corps, "not ‸rain", "option `rain`\n\nHeavy Rain: off unless turned on"},
		{campaign, "happened(‸alarm", "event `alarm`\n\n`turn 4..7 chance 40`: 21 May 1809, 07:30 to 21 May 1809, 09:00\n\nThe Archduke hears of it."},
		{corps, "‸First Corps", "formation `First Corps`\n\n3 units, strength 48: Jaegers, Siege Train, Landwehr"},
		{corps, "‸Jaegers", "infantry at E-3, in First Corps > Left Wing"},
		{campaign, `austria "‸Rout`, "level `Rout`\n\na lead of 40"},
	})
}

func TestReferencesInACampaign(t *testing.T) {
	e := start(t)
	for _, c := range [][3]string{
		{campaign, `plan "‸Left`, corps + ":2:Left Wing"},
		{corps, ",‸alarm", campaign + ":33:alarm"},
		{corps, "pursue ‸Chasseurs", campaign + `:21:"Chasseurs"`},
		{campaign, "rain\n  expect ‸rain", campaign + ":17:rain"},
		{campaign, `level("‸Rout`, campaign + `:40:"Rout"`},
		{campaign, `remove "‸Rearguard`, campaign + ":27:Rearguard"},
	} {
		e.expect(c[1], e.places("textDocument/definition", e.at(c[0], c[1])), c[2:])
	}
	e.expect("an event", e.places("textDocument/references", e.at(campaign, "event ‸alarm")), []string{campaign + ":39:alarm", campaign + ":48:alarm", corps + ":4:alarm"})
}

func TestACampaignsOutline(t *testing.T) {
	e := start(t)
	var outline []protocol.DocumentSymbol
	e.ask("textDocument/documentSymbol", e.document(campaign), &outline)
	got := "\n"
	for _, symbol := range flatten(outline, "", "") {
		got += *symbol.ContainerName + "/" + symbol.Name + "\n"
	}
	for _, want := range []string{
		"hills/woods", "campaign/rain", "deploy french/Old Guard", "Old Guard/Chasseurs", "if not rain/Marines", "deploy/Rearguard", "campaign/alarm",
		`alarm/at "07:10".."09:00" chance 40`, "if rain/turn 3", "victory/Rout", "/late\n/calm\n/the marines come in any weather",
	} {
		if !strings.Contains(got, "\n"+want+"\n") {
			t.Errorf("%s is missing from%s", want, got)
		}
	}
}

func TestACampaignCompilesAfterEachRename(t *testing.T) {
	e := start(t)
	for _, c := range [][4]string{
		{campaign, "area ‸woods", "woods", "copse"}, {corps, "not ‸rain", " rain", "storm"}, {corps, ",‸alarm", "alarm", "tocsin"},
		{campaign, `plan "‸Left`, "Left Wing", "Hiller, left"}, {corps, "‸First Corps", "First Corps", "I Korps"}, {campaign, `"‸Old Guard`, "Old Guard", "Garde"},
		{campaign, `"‸Rout`, "Rout", "Triumph"}, {campaign, `alive("‸Marines`, "Marines", "Sailors"}, {campaign, "‸Chasseurs", "Chasseurs", "Grenadiers, 1st"},
		{campaign, "‸Rearguard", "Rearguard", "Train"},
	} {
		e.expect("renaming to "+c[3], e.rename(c[0], c[1], c[3]), "")
		result := lang.Compile(os.DirFS(e.root), campaign)
		if left := e.texts[campaign] + e.texts[corps]; lang.HasErrors(result.Diagnostics) || strings.Contains(left, c[2]) {
			t.Fatalf("after renaming to %s: %v\n%s", c[3], result.Diagnostics, left)
		}
		e.expect("the test's failure", result.Tests[0].Run().Failure, nil)
	}
	e.expect("the first row", strings.Split(e.texts[corps], "\n")[1], `infantry,E-3,Jaegers,Austria,"I Korps > Hiller, left",,"pursue Grenadiers, 1st",`)
}

func TestRenameRefusesInACampaign(t *testing.T) {
	e := start(t)
	for _, c := range [][3]string{
		{"area ‸woods", "B2", "hide that location"},
		{"area ‸woods", "north", "declared twice"},
		{"option ‸rain", "yes", "a word of the language"},
		{`"‸Old Guard`, "Rearguard", "already means something"},
		{`"‸Old Guard`, "A > B", "cannot hold >"},
		{`"‸Rout`, "", "cannot be empty"},
	} {
		if refusal := e.rename(campaign, c[0], c[1]); !strings.Contains(refusal, c[2]) {
			t.Errorf("%s to %s: got %q, want %q", c[0], c[1], refusal, c[2])
		}
	}
}
