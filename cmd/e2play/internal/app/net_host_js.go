package app

import (
	"errors"

	"e2/cmd/e2play/internal/store"
)

func hostingVenues() []venue { return nil }

func (*App) hostAgain(store.Seat) error { return errors.New("a browser cannot host a game") }
