package web

import (
	"io"
	"net/http"
)

// waitingPage reloads by script, since a browser takes a Refresh of an address with a # for a jump within the page.
const waitingPage = `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>E2</title>
<body style="margin:0; height:100vh; display:grid; place-content:center; text-align:center; background:#20252e; color:#e8e6df; font:18px sans-serif">
<h1 style="color:#f0c04e">One moment</h1>
<p role="status">The host is preparing the player, which can take a minute or two.<br>The game opens here by itself.</p>
<script>setTimeout(() => location.reload(), 2000)</script>
`

// AskToWait answers for a host that is still finding its player.
func AskToWait(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Retry-After", "2")
	w.WriteHeader(http.StatusServiceUnavailable)
	_, _ = io.WriteString(w, waitingPage) // a visitor who has left needs no page
}
