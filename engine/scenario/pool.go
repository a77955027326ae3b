package scenario

// Pool says who may take replacements, and for which strength.
type Pool uint8

const (
	GeneralPool Pool = iota
	LandPool
	SeaPool
	FirePool
)

// PoolNames are the words for the pools, in their order.
func PoolNames() []string { return []string{"general", "land", "sea", "fire"} }

// Serves tells whether units of a type can take replacements from the pool.
func (p Pool) Serves(kind *UnitType) bool {
	if p == FirePool {
		return kind.Fire != nil
	}
	return p == GeneralPool || p == SeaPool && kind.Class == Sea || p == LandPool && kind.Class == Land
}
