package netplay

import "testing"

func TestLinksAreTakenAsPeoplePasteAndTypeThem(t *testing.T) {
	const want = "http://example.org:7420/#K7QM-2XRD-9TWB-HF01"
	for _, typed := range []string{
		want, " <" + want + ">.\r\n", "“" + want + "”", "example.org:7420#k7qm2xrd9twbhf01", "example.org:7420 K7QM 2XRD 9TWB HFOl",
		"HTTP://example.org:7420/index.html?from=mail#K7QM–2XRD–9TWB–HF01", "ws://example.org:7420/%23K7QM-2XRD-9TWB-HF01",
		"  " + want + "  The Coalition (Bea)\n", "France: " + want, "e2play '" + want + "' --name Bea", "[" + want + "](" + want + ")",
	} {
		if link, err := ParseLink(typed); err != nil || link.String() != want {
			t.Errorf("%q gives %v (%v)", typed, link, err)
		}
	}
	link, _ := ParseLink("https://[::1]/games/e2#K7QM-2XRD-9TWB-HF01")
	if got := link.socket(); got != "wss://[::1]/games/e2/play" {
		t.Errorf("the socket behind a proxy is %s", got)
	}
	for typed, refusal := range map[string]string{
		"": "a link is", "example.org:7420": "a link is", "#K7QM-2XRD-9TWB-HF01": "a link is", want[:len(want)-2]: "some of this one may be missing",
		"ftp://example.org/#K7QM-2XRD-9TWB-HF01": "not ftp", want + " France " + want[:len(want)-1] + "2 Prussia": "several seats", want + "7": "has 16 letters",
	} {
		_, err := ParseLink(typed)
		wantError(t, err, refusal)
	}
}

func TestCodesUseTheWholeAlphabetAndNeverRepeat(t *testing.T) {
	codes, characters := map[string]bool{}, map[rune]bool{}
	for range 1000 {
		code := newCode()
		if parsed, err := parseCode(code); parsed != code || codes[code] {
			t.Fatalf("%s is repeated, or reads as %s (%v)", code, parsed, err)
		}
		codes[code], characters[rune(code[0])] = true, true
	}
	if len(characters) != 32 {
		t.Errorf("codes start with only %d characters", len(characters))
	}
}

func FuzzLink(f *testing.F) {
	f.Add("http://example.org:7420/a/#K7QM-2XRD-9TWB-HF01")
	f.Fuzz(func(t *testing.T, typed string) {
		if link, err := ParseLink(typed); err == nil {
			if again, err := parseCode(link.Code); again != link.Code {
				t.Errorf("the code %q reads as %q (%v)", link.Code, again, err)
			}
		}
	})
}
