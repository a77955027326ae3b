package store

// Window is how the window was last left. Its size is for an ordinary screen, and is the one that it has when it is
// neither maximized nor full screen.
type Window struct {
	Width      int  `json:"width"`
	Height     int  `json:"height"`
	Maximized  bool `json:"maximized"`
	FullScreen bool `json:"full_screen"`
	// Scale is the size of the interface in percent, on top of the screen's own density.
	Scale int `json:"scale"`
}

var defaultWindow = Window{Width: 1280, Height: 800, Scale: 100}
