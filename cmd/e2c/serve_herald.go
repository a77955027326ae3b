package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"e2/cmd/internal/netplay"
	"e2/cmd/internal/page"
)

// herald tells the operator what happens at a host, as text or as a JSON object a line. It never waits for a reader.
type herald struct {
	asJSON         bool
	stdout, stderr *outlet
	// several has each line name its game.
	several bool
}

// hostEvent is one line of --format json.
type hostEvent struct {
	Event   string     `json:"event"`
	Time    string     `json:"time"`
	File    string     `json:"file,omitempty"`
	Title   string     `json:"title,omitempty"`
	Turn    int        `json:"turn,omitempty"`
	Resumed bool       `json:"resumed,omitempty"`
	Over    bool       `json:"over,omitempty"`
	Seats   []seatLine `json:"seats,omitempty"`
	URL     string     `json:"url,omitempty"`
	Port    int        `json:"port,omitempty"`
	Text    string     `json:"text,omitempty"`
	Save    string     `json:"save,omitempty"`
}

type seatLine struct {
	Command  string   `json:"command"`
	Side     string   `json:"side"`
	Forces   []string `json:"forces"`
	Name     string   `json:"name,omitempty"`
	Computer bool     `json:"computer,omitempty"`
	Link     string   `json:"link,omitempty"`
}

func newHerald(asJSON, several bool) *herald {
	h := &herald{asJSON: asJSON, several: several}
	h.stdout = newOutlet(os.Stdout, func(lines int) string {
		text := fmt.Sprintf("%d lines were left out, since nobody was reading.", lines)
		return h.either(hostEvent{Event: "skipped", Text: text}, text+"\n")
	})
	h.stderr = newOutlet(os.Stderr, nil)
	return h
}

func (h *herald) close() {
	h.stdout.close()
	h.stderr.close()
}

func (h *herald) either(e hostEvent, text string) string {
	if !h.asJSON {
		return text
	}
	e.Time = time.Now().UTC().Format(time.RFC3339)
	line, _ := json.Marshal(e) // it has only texts and numbers
	return string(line) + "\n"
}

func (h *herald) game(g *hosted, address string) {
	about := g.Synopsis()
	e := hostEvent{Event: "game", File: g.Path(), Title: about.Title, Turn: about.Turn, Resumed: g.resumed, Over: about.Over, Text: g.remark}
	for _, seat := range g.Seats() {
		line := seatLine{Command: seat.Command, Side: seat.Side, Forces: seat.Forces, Computer: seat.Computer}
		if seat.Taken {
			line.Name = seat.Name
		}
		if !seat.Computer {
			line.Link = netplay.Link{Address: address, Code: seat.Code}.String()
		}
		e.Seats = append(e.Seats, line)
	}
	h.stdout.insist(h.either(e, listing(e)))
}

// listing has the links first, where they line up whatever script the titles are in.
func listing(e hostEvent) string {
	var text strings.Builder
	line := func(format string, args ...any) {
		text.WriteString(strings.TrimRight(page.Printable(fmt.Sprintf(format, args...)), " ") + "\n")
	}
	switch {
	case e.Over:
		line("%s: the game in %s is over, and its links show the result.", e.Title, e.File)
	case e.Resumed:
		line("%s: resumed from %s at turn %d, with the same codes.", e.Title, e.File, e.Turn)
	case e.Turn > 1:
		line("%s: hosted from turn %d, and kept in %s.", e.Title, e.Turn, e.File)
	default:
		line("%s: a new game, kept in %s.", e.Title, e.File)
	}
	if e.Text != "" {
		line("%s", e.Text)
	}
	width := 0
	for _, seat := range e.Seats {
		width = max(width, len(seat.Link))
	}
	line("")
	for _, seat := range e.Seats {
		if !seat.Computer && seat.Name != "" && seat.Name != seat.Command {
			seat.Command += " (" + seat.Name + ")"
		}
		line("  %-*s  %s", width, cmp.Or(seat.Link, seat.Name), seat.Command)
	}
	line("")
	return text.String()
}

func (h *herald) listening(l *netplay.Listener, address string, hasPage bool) {
	text := "Give each player their own link, to run as: e2play LINK\n"
	if hasPage {
		text = "Give each player their own link, to open in a browser or to run as: e2play LINK\n"
	}
	if address != l.Address {
		text += fmt.Sprintf("The links must lead to %s, where this host listens.\n", l.Address)
	} else if l.Loopback {
		text += fmt.Sprintf("Only this machine can join; --listen :%d lets others in.\n", l.Port())
	}
	h.stdout.insist(h.either(hostEvent{Event: "listening", URL: address, Port: l.Port()}, text+"Ctrl+C stops the host, and nothing is lost.\n\n"))
}

func (h *herald) stamped(path, text string) string {
	if h.several && path != "" {
		text = path + ": " + text
	}
	return time.Now().Format(time.DateTime) + "  " + page.Printable(text) + "\n"
}

func (h *herald) news(path, text string) {
	h.stdout.offer(h.either(hostEvent{Event: "news", File: path, Text: text}, h.stamped(path, text)))
}

// over has no save if that could not be written.
func (h *herald) over(path, result, save string, wasLast bool) {
	text := ""
	if save != "" {
		text = h.stamped(path, "The finished game is saved as "+save+", which e2play replays.")
	}
	if wasLast {
		text += h.stamped("", "No game is still being played. Guests can see the result until Ctrl+C.")
	}
	h.stdout.insist(h.either(hostEvent{Event: "over", File: path, Text: result, Save: save}, text))
}

func (h *herald) stopped() {
	h.stdout.insist(h.either(hostEvent{Event: "stopped"}, h.stamped("", "The host has stopped. The same command, without --new, resumes it.")))
}

func (h *herald) failed(path string, err error) {
	text := err.Error()
	h.stdout.insist(h.either(hostEvent{Event: "failed", File: path, Text: text}, ""))
	if !strings.Contains(text, path) {
		text = path + ": " + text
	}
	h.stderr.insist("e2c: " + page.Printable(text) + "\n")
}

func (h *herald) warn(text string) { h.stderr.insist("e2c: warning: " + text + "\n") }

func (h *herald) progress(text string) {
	if isTerminal(os.Stderr) {
		h.stderr.insist(text + "\n")
	}
}
