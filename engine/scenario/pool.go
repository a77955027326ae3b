package scenario

// Serves tells whether units of a type can take replacements from the pool.
func (p Pool) Serves(kind *UnitType) bool {
	if p == FirePool {
		return kind.Fire != nil
	}
	return p == GeneralPool || (p == SeaPool) == (kind.Class == Sea)
}
