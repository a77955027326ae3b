package scenario

import "e2/engine/internal/audit"

// The limits of an economy.
const (
	MaxPrice         = 10_000
	MaxInstallations = 1000
	MaxMultiple      = 5
)

// Economy makes every city a territory that yields resources, with which its force buys units and improves itself.
type Economy struct {
	// Territory is the value of a city that the scenario gives none.
	Territory int `cbor:"territory,omitempty"`
	// Upkeep is the percentage of its price that a unit consumes by using all its movement points.
	Upkeep int `cbor:"upkeep,omitempty"`
	// LostCapital is the percentage of its production that a force keeps without its capital.
	LostCapital int `cbor:"lost_capital,omitempty"`
	// Blockade is what a territory loses to 100 points of attack in enemy ships.
	Blockade Fixed        `cbor:"blockade,omitempty"`
	Factory  Installation `cbor:"factory"`
	Flak     Installation `cbor:"flak"`
	// FlakAccuracy is the chance in percent that each gun adds of shooting an aircraft down.
	FlakAccuracy int `cbor:"flak_accuracy,omitempty"`
	// Wreck is a bomber's chance in percent of destroying a factory or a gun.
	Wreck int `cbor:"wreck,omitempty"`
	// ResearchPrice raises a multiple by ResearchGain divided by the multiple.
	ResearchPrice int   `cbor:"research_price"`
	ResearchGain  Fixed `cbor:"research_gain"`
	// SupplyLoss is the percentage of its strength that a unit loses for each step, after the first, from a territory
	// of its side, down to SupplyLeast.
	SupplyLoss  int `cbor:"supply_loss,omitempty"`
	SupplyLeast int `cbor:"supply_least,omitempty"`
}

// Installation is the price of a territory's first factory or gun, and the most that it may have.
type Installation struct {
	First int `cbor:"first"`
	Most  int `cbor:"most,omitempty"`
}

// Price is that of one more where there are so many.
func (i Installation) Price(there int) int {
	if there == 0 {
		return i.First
	}
	return there + 1
}

// InstallationNames are the words of what can be constructed, in the order of Works.
func InstallationNames() []string { return []string{"factory", "flak"} }

// Works counts a territory's installations.
type Works [2]int

// The indexes of Works.
const (
	Factories = iota
	Guns
)

// Installation gives the terms for an index of Works.
func (e *Economy) Installation(which int) Installation {
	return [...]Installation{e.Factory, e.Flak}[which]
}

// Improved gives a multiple after one round of research.
func (e *Economy) Improved(multiple Fixed) Fixed {
	return min(multiple+max(e.ResearchGain.Scale(int(One), int(max(multiple, One/2))), 1), Whole(MaxMultiple))
}

// Multiples are a force's levels of technology, by Class, and then its Industry.
type Multiples [4]Fixed

// Industry is the index of the industrial multiple.
const Industry = 3

// MultipleNames are the words of the Multiples.
func MultipleNames() []string { return []string{"land", "sea", "air", "industry"} }

// Means are what a force starts with in an economy.
type Means struct {
	Stock     int       `cbor:"stock,omitempty"`
	Multiples Multiples `cbor:"multiples"`
}

// UsualMeans are those of a force that has none of its own.
func UsualMeans() Means { return Means{Multiples: Multiples{One, One, One, One}} }

// StartingMeans gives the force's own, or else UsualMeans.
func (f *Force) StartingMeans() Means {
	if f.Means == nil {
		return UsualMeans()
	}
	return *f.Means
}

// Territory is a city's value and what stands in it at the start.
type Territory struct {
	At    Location `cbor:"at"`
	Value int      `cbor:"value,omitempty"`
	Works Works    `cbor:"works,omitzero"`
	// Capital makes it that of the force which controls it at the start.
	Capital bool `cbor:"capital,omitempty"`
}

func (e *Economy) audit(a *audit.Audit) {
	a.Range("a territory's value", e.Territory, 0, MaxPrice)
	for _, percentage := range []int{e.Upkeep, e.LostCapital, e.FlakAccuracy, e.Wreck, e.SupplyLoss, e.SupplyLeast} {
		a.Range("a percentage of the economy", percentage, 0, 100)
	}
	a.Range("a blockade", int(e.Blockade), 0, int(Whole(MaxPrice)))
	for _, terms := range []Installation{e.Factory, e.Flak} {
		a.Range("the price of an installation", terms.First, 1, MaxPrice)
		a.Range("the limit on an installation", terms.Most, 0, MaxInstallations)
	}
	a.Range("the price of research", e.ResearchPrice, 1, MaxPrice)
	a.Range("the gain of research", int(e.ResearchGain), 1, int(Whole(MaxMultiple)))
}

// Validate tells whether the engine can rely on the multiples.
func (m Multiples) Validate() error {
	var a audit.Audit
	for _, multiple := range m {
		a.Range("a force's multiple", int(multiple), 0, int(Whole(MaxMultiple)))
	}
	return a.Err
}

func (a *scenarioAudit) territories() {
	s, seen := a.s, map[Location]bool{}
	a.That(len(s.Territories)+s.Victory.Capitals == 0 || s.Technology.Economy != nil, "there are territories but no economy")
	a.Range("the capitals to take", s.Victory.Capitals, 0, MaxForces)
	for _, t := range s.Territories {
		if !a.onMap(t.At) {
			return
		}
		a.That(s.Technology.IsCity(s.Map, t.At) && !seen[t.At], "there is no city for the territory at %v", t.At)
		a.That(!t.Capital || s.Control[s.Map.Index(t.At)] != 0, "the capital at %v is nobody's", t.At)
		a.Range("a territory's value", t.Value, 0, MaxPrice)
		for _, count := range t.Works {
			a.Range("a territory's installations", count, 0, MaxInstallations)
		}
		seen[t.At] = true
	}
}
