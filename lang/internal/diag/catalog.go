package diag

// WarningCodes lists the codes that a comment can allow.
func WarningCodes() []string {
	var names []string
	for _, code := range []Code{
		Encoding, PathCase, NoUnits, ControlLeak, Unreachable, Immobile, StartsUnsupplied, StartsDemoralized, NoSupplySource, LateEvent,
		IdleReplacements, HopelessGoal, ClosedTerrain, Invulnerable, Harmless, UnusableTransit, RoadGap, SameColor, OpaqueIcon, BadAllow,
	} {
		names = append(names, string(code))
	}
	return names
}
