//go:build js

package main

import (
	"syscall/js"

	"e2/cmd/e2play/internal/app"
)

// page is the object that controls.js of package web defines.
var page = global.Get("e2page")

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// tab moves files between the app and the person's disk.
type tab struct{}

func tabOf(a *app.App) tab {
	page.Set("received", js.FuncOf(func(_ js.Value, args []js.Value) any {
		name, file := args[0].String(), bytesOf(args[1])
		go a.Later(func() { a.TakeUpload(name, file) }) // a call from the page must not block
		return nil
	}))
	return tab{}
}

func (tab) Download(name string, file []byte) {
	array := global.Get("Uint8Array").New(len(file))
	js.CopyBytesToJS(array, file)
	page.Call("download", name, array)
}

func (tab) Upload(extension string) { page.Call("upload", extension) }
