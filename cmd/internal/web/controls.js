// What the player asks of the page. The asking half is cmd/e2play/wasm.

const element = (id) => document.getElementById(id);

const e2page = globalThis.e2page = {
  canvas: element("canvas"),
  // scenario holds the bytes of a .SCN, and is null on a host's page.
  scenario: null,
  // The player keeps unsaved true while leaving would lose something, and sets received to take a file's name and bytes.
  unsaved: false,
  received: null,
  // passingSaves is set once there is a save that will not outlast the page.
  passingSaves: false,

  started() {
    element("curtain").hidden = true;
    if (window === window.top) e2page.canvas.focus();
  },

  show(pixels) {
    const { canvas } = e2page, { width, height } = pixels;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext("2d", { alpha: false }).putImageData(pixels, 0, 0);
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

  // fill may be refused, as in a frame, and the page then stays as it is.
  fill(screen) {
    (screen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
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
  e2page.canvas.focus();
};

addEventListener("beforeunload", (event) => {
  if (e2page.unsaved || e2page.passingSaves) event.preventDefault();
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receive(event.dataTransfer.files[0]);
});

e2page.canvas.oncontextmenu = (event) => event.preventDefault();
e2page.canvas.onpointerdown = (event) => {
  e2page.canvas.focus();
  e2page.canvas.setPointerCapture(event.pointerId); // a drag goes on beyond the window's edge
};
