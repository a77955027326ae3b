package worldgen

import (
	"strings"

	"e2/engine/internal/integer"
)

// A name is an onset, a rhyme, now and then a second syllable, and an ending that suits the site.
var (
	onsets = strings.Fields("B Br C Cr D Dr F G Gl H K L M N R S St T Th Tr V W")
	rhymes = strings.Fields("al an ar av el en er ell il in ir ol or orn und ul arn eld ald est")
	links  = strings.Fields("a e i o en er in el")

	anywhere   = strings.Fields("ton by wick stead field ham dale worth bury ley thorpe mark gard ia ora heim")
	onTheCoast = strings.Fields("haven port ness sey wich strand")
	atAMouth   = strings.Fields("mouth haven")
	onARiver   = strings.Fields("ford bridge bourne wade mill brook")
	byGround   = [len(groundNames)][]string{
		forest: strings.Fields("wood holt hurst shaw"), broken: strings.Fields("fell crag don tor"), mountain: strings.Fields("fell crag"),
		desert: strings.Fields("well ara esh abar"), arctic: strings.Fields("vik gard holm"), swamp: strings.Fields("fen mere marsh"),
	}
)

// townName makes a name that is not taken, and takes it.
func (w *world) townName(cell int32, coastal bool) string {
	taken := w.names
	local := byGround[w.ground[cell]]
	switch watered := w.touches(cell, w.hasWater); {
	case coastal && watered:
		local = atAMouth
	case coastal:
		local = onTheCoast
	case watered:
		local = onARiver
	}
	for attempt := 0; ; attempt++ {
		dice := w.bits(forNames, int(cell)) + uint64(attempt)
		roll := func(sides int) int {
			dice = integer.Scramble(dice)
			return int(dice % uint64(sides))
		}
		pick := func(list []string) string { return list[roll(len(list))] }
		onset := pick(onsets)
		stem, ending := onset+pick(rhymes), pick(anywhere)
		if local != nil && roll(2) == 0 {
			ending = pick(local)
		}
		// On a small map, no two names start alike.
		if taken[onset] && attempt < 8 {
			continue
		}
		if !isVowel(ending[0]) && (roll(5) == 0 || stem[len(stem)-1] == ending[0] || !isVowel(stem[len(stem)-2]) && !isVowel(ending[1])) {
			stem += pick(links)
		}
		if name := stem + ending; !taken[name] && (len(name) <= 10 && !stutters(name) || attempt > 100) {
			taken[name], taken[onset] = true, true
			return name
		}
	}
}

// stutters tells whether a consonant comes again within three letters, as in Rarnen, other than as a double.
func stutters(name string) bool {
	name = strings.ToLower(name)
	for i := range len(name) - 2 {
		if !isVowel(name[i]) && strings.IndexByte(name[i+2:min(i+4, len(name))], name[i]) >= 0 {
			return true
		}
	}
	return false
}

func isVowel(letter byte) bool { return strings.IndexByte("aeiou", letter) >= 0 }
