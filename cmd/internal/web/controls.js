// What the player asks of the page, and what the page keeps from the player. The other half is cmd/e2play/page_js.go.

const element = (id) => document.getElementById(id);

const e2page = globalThis.e2page = {
  // scenario holds the bytes of a .SCN, and is null on a host's page.
  scenario: null,
  // The player keeps unsaved true while leaving would lose something, and sets received to take a file's name and bytes.
  unsaved: false,
  received: null,

  started() {
    element("curtain").hidden = true;
    if (window === window.top) document.querySelector("canvas").focus();
  },

  fail(reason) {
    if (!element("failure").hidden) return; // the first is the cause
    e2page.unsaved = false;
    element("reason").textContent = reason;
    element("curtain").hidden = element("failure").hidden = false;
    element("loading").hidden = true;
  },

  tell(news) {
    element("news").textContent = news;
    element("notice").hidden = false;
  },

  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  upload(accept) {
    const chooser = Object.assign(document.createElement("input"), { type: "file", accept });
    chooser.onchange = () => receive(chooser.files[0]);
    chooser.click();
  },
};

async function receive(file) {
  const largest = 256 << 20;
  if (!file) return;
  try {
    if (file.size > largest) throw new Error("it is too large to be a saved game");
    e2page.received?.(file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    e2page.tell(`${file.name} cannot be read: ${error.message}`);
  }
}

element("again").onclick = () => location.reload();
element("dismiss").onclick = () => {
  element("notice").hidden = true;
  document.querySelector("canvas")?.focus();
};

addEventListener("beforeunload", (event) => {
  if (e2page.unsaved) event.preventDefault();
});

// These listen before the player's canvas does, which would take every key and every drop for itself.
addEventListener("keydown", (event) => {
  const withControl = (event.ctrlKey || event.metaKey) && (/^([rl0=+-]|Tab|PageUp|PageDown)$/i.test(event.key) || event.shiftKey && /^[ij]$/i.test(event.key));
  if (withControl) event.stopPropagation();
}, true);
addEventListener("dragover", (event) => event.preventDefault(), true);
addEventListener("drop", (event) => {
  event.preventDefault();
  event.stopPropagation();
  receive(event.dataTransfer.files[0]);
}, true);
