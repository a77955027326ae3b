package store

// Display is what the map shows, and how it shows the moves.
type Display struct {
	Control    bool `json:"control"`
	Supply     bool `json:"supply"`
	Objectives bool `json:"objectives"`
	Labels     bool `json:"labels"`
	Grid       bool `json:"grid"`
	Plans      bool `json:"plans"`
	Weather    bool `json:"weather"`
	Minimap    bool `json:"minimap"`
	// Pace is one of Paces.
	Pace string `json:"pace"`
	// With these the main view goes to what happens out of every view.
	FollowMoves  bool `json:"follow_moves"`
	FollowFights bool `json:"follow_fights"`
}

// Paces are how fast moves can be shown.
var Paces = []string{"slow", "normal", "fast", "instant"}

var defaultDisplay = Display{
	Objectives: true, Labels: true, Grid: true, Plans: true, Weather: true, Minimap: true,
	Pace: "normal", FollowMoves: true, FollowFights: true,
}
