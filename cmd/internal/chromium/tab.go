package chromium

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"strings"
	"time"
)

// Size is that of every tab.
var Size = image.Pt(1280, 800)

// Tab is one page.
type Tab struct {
	*Browser
	session string
}

// NewTab opens a blank one in a window of its own, so that it gets frames whatever else is open.
func (b *Browser) NewTab() *Tab {
	b.t.Helper()
	var made struct{ TargetID, SessionID string }
	b.call("", "Target.createTarget", Args{"url": "about:blank", "newWindow": true}, &made)
	b.call("", "Target.attachToTarget", Args{"targetId": made.TargetID, "flatten": true}, &made)
	tab := &Tab{b, made.SessionID}
	tab.Call("Page.enable", nil)
	tab.Call("Runtime.enable", nil)
	tab.Call("Emulation.setFocusEmulationEnabled", Args{"enabled": true})
	tab.Call("Emulation.setDeviceMetricsOverride", Args{"width": Size.X, "height": Size.Y, "deviceScaleFactor": 1, "mobile": false})
	return tab
}

// Call is for any method of the protocol.
func (tab *Tab) Call(method string, args Args) {
	tab.t.Helper()
	tab.call(tab.session, method, args, nil)
}

// Visit loads a page anew, even the one that is shown, and does not wait for the player.
func (tab *Tab) Visit(url string) {
	tab.t.Helper()
	tab.Call("Page.navigate", Args{"url": "about:blank"})
	// Chromium may never answer a navigation that overtakes another.
	tab.Await("a blank page", func() bool { return tab.Holds(`location.href === "about:blank" && document.readyState === "complete"`) })
	tab.Call("Page.navigate", Args{"url": url})
}

// Play visits a page of the player's, and waits for its first frame.
func (tab *Tab) Play(url string) {
	tab.t.Helper()
	tab.Visit(url)
	if failure := tab.Outcome(); failure != "" {
		tab.t.Fatalf("the page says: %s", failure)
	}
}

// Outcome waits for a page of the player's to load, and gives the failure that it shows, if any.
func (tab *Tab) Outcome() (failure string) {
	tab.t.Helper()
	tab.Await("the page to load", func() bool {
		return tab.Holds(`document.getElementById("curtain").hidden || !document.getElementById("failure").hidden`)
	})
	tab.Eval(`document.getElementById("reason").innerText`, &failure)
	return failure
}

type evaluation struct {
	Result           struct{ Value json.RawMessage }
	ExceptionDetails json.RawMessage
}

func evaluating(script string) Args {
	return Args{"expression": script, "returnByValue": true, "awaitPromise": true}
}

// Eval runs a script, waits for it if it is a promise, and decodes its value as JSON unless result is nil.
func (tab *Tab) Eval(script string, result any) {
	tab.t.Helper()
	var e evaluation
	if tab.call(tab.session, "Runtime.evaluate", evaluating(script), &e); e.ExceptionDetails != nil {
		tab.t.Fatalf("%s: %s", script, e.ExceptionDetails)
	}
	if result != nil {
		check(tab.t, json.Unmarshal(e.Result.Value, result))
	}
}

// Holds tells whether an expression is true. One that cannot be evaluated, as between two pages, is not.
func (tab *Tab) Holds(expression string) bool {
	tab.t.Helper()
	var e evaluation
	return json.Unmarshal(tab.ask(tab.session, "Runtime.evaluate", evaluating(expression)).Result, &e) == nil && string(e.Result.Value) == "true"
}

// Await waits for a condition.
func (tab *Tab) Await(what string, holds func() bool) {
	tab.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			tab.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Click moves the mouse to a place, and clicks there.
func (tab *Tab) Click(at image.Point) {
	tab.t.Helper()
	tab.Call("Input.dispatchMouseEvent", Args{"type": "mouseMoved", "x": at.X, "y": at.Y})
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		tab.Call("Input.dispatchMouseEvent", Args{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": 1})
	}
}

// Press strikes keys, each a lower-case letter or a code such as Enter or ArrowDown, after any of Alt+, Ctrl+ and Shift+.
func (tab *Tab) Press(keys ...string) {
	tab.t.Helper()
	for _, key := range keys {
		modifiers, parts := 0, strings.Split(key, "+")
		for _, part := range parts {
			modifiers |= map[string]int{"Alt": 1, "Ctrl": 2, "Shift": 8}[part]
		}
		key = parts[len(parts)-1]
		code := key
		if len(key) == 1 {
			code = "Key" + strings.ToUpper(key)
		}
		for _, kind := range []string{"keyDown", "keyUp"} {
			tab.Call("Input.dispatchKeyEvent", Args{"type": kind, "key": key, "code": code, "modifiers": modifiers})
		}
	}
}

// Screenshot is what the tab shows.
func (tab *Tab) Screenshot() image.Image {
	tab.t.Helper()
	var shot struct{ Data []byte }
	tab.call(tab.session, "Page.captureScreenshot", Args{"optimizeForSpeed": true}, &shot)
	picture, err := png.Decode(bytes.NewReader(shot.Data))
	check(tab.t, err)
	return picture
}

// Stored reads the player's files from every IndexedDB database of the page's origin, by "DATABASE:PATH".
func (tab *Tab) Stored() (files map[string][]byte) {
	tab.t.Helper()
	tab.Eval(`(async () => {
		const done = (request) => new Promise((resolve, reject) => Object.assign(request, {onsuccess: () => resolve(request.result), onerror: reject}));
		const files = {};
		for (const {name} of await indexedDB.databases()) {
			const database = await done(indexedDB.open(name)), store = database.transaction("files").objectStore("files");
			const [paths, all] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
			paths.forEach((path, i) => files[name + ":" + path] = btoa(Array.from(all[i].bytes, (b) => String.fromCharCode(b)).join("")));
			database.close();
		}
		return files;
	})()`, &files)
	return files
}
