package scenario

import "e2/iconlib"

// Credits say who made a scenario, a map or a technology, just as for an icon library.
type Credits = iconlib.Credits

// ArtCredit is the credits of an icon library that a technology draws on, which travel with its icons.
type ArtCredit struct {
	Library string  `cbor:"library"`
	Credits Credits `cbor:"credits"`
}
