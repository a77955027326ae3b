package draw

import (
	"image"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

var bodyFont = Font{Regular, 14}

func needFontFor(t *testing.T, r rune) {
	setter := sharedTypesetter()
	setter.line(bodyFont, string(r))
	if _, has := setter.ResolveFace(r).NominalGlyph(r); !has {
		t.Skipf("this system has no font with %c; Debian's fonts-dejavu-core has", r)
	}
}

func masksOf(text string) (masks []*image.Alpha) {
	for _, g := range bodyFont.shape(text).glyphs {
		masks = append(masks, g.mask)
	}
	return masks
}

func TestTheTypefaceAloneSetsLatinGreekAndCyrillic(t *testing.T) {
	if bodyFont.needsShaping("Łódź, Θερμοπύλαι, Бородино…") || !bodyFont.needsShaping("関ヶ原") {
		t.Error("the wrong lines go to the system's fonts")
	}
}

func TestHebrewRunsFromTheRight(t *testing.T) {
	needFontFor(t, 'א')
	first, second := masksOf("א")[0], masksOf("ב")[0]
	if got := masksOf("x אב y"); first == second || got[2] != second || got[3] != first {
		t.Error("within a Latin line, the first letter is not at the right of the second")
	}
	if got := masksOf("x א 1 ב"); got[2] != second || got[6] != first {
		t.Error("a number parts a Hebrew name")
	}
	if got := masksOf("אב x"); got[len(got)-1] != first {
		t.Error("a Hebrew line does not begin at the right")
	}
}

func TestArabicLettersJoin(t *testing.T) {
	needFontFor(t, 'ب')
	if slices.Contains(masksOf("ببب"), masksOf("ب")[0]) {
		t.Error("a letter in a word has the form that it has alone")
	}
}

func TestWithNoSystemFontsAMissingCharacterIsABox(t *testing.T) {
	if line := newTypesetter().line(bodyFont, "関ヶ原"); len(line.glyphs) != 3 || line.glyphs[0].mask.Rect.Empty() {
		t.Errorf("got %+v", line)
	}
}

func TestAnyTextWrapsWithoutLoss(t *testing.T) {
	pieces := []string{"a", "word", " ", "\n", "関", "ヶ", "אב", "بب", "पानी", "e\u0301", "\u202e", "\u2029", "🙂", "\t", "(", "12"}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "text"), "")
		width := rapid.IntRange(0, 200).Draw(t, "width")
		lines := bodyFont.Wrap(text, width)
		bare := strings.NewReplacer(" ", "", "\n", "").Replace
		if bare(strings.Join(lines, "")) != bare(text) || !utf8.ValidString(bodyFont.Shorten(text, width)) {
			t.Fatalf("wrapped as %q", lines)
		}
		for _, line := range lines {
			if end := bodyFont.Draw(image.NewRGBA(image.Rect(0, 0, 9, 9)), image.Point{}, Ink, line); end.X != bodyFont.Width(line) {
				t.Fatalf("%q is drawn %d wide and measured %d", line, end.X, bodyFont.Width(line))
			}
		}
	})
}
