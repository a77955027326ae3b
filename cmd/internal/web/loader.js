// Fetches the player and the scenario with a bar that counts their bytes, and starts the one on the other. It goes by no
// header, since static servers get types, lengths and encodings wrong.

const manifest = JSON.parse(element("manifest").textContent);

// A Trouble is put to the person as it is.
class Trouble extends Error {}

function checkBrowser() {
  if (location.protocol === "file:") {
    throw new Trouble("A browser does not run this game straight from a disk. Put its folder on any web server, " +
      "or run this in the folder and open http://localhost:8000\n\npython3 -m http.server --bind 127.0.0.1");
  }
  if (!globalThis.WebAssembly?.instantiateStreaming) {
    throw new Trouble("This game needs WebAssembly, which this browser lacks or has turned off. Try a current Firefox, Chrome, Edge or Safari.");
  }
}

const downloads = [manifest.wasm, manifest.glue, manifest.scenario].filter(Boolean);

function showProgress() {
  const sum = (figure) => downloads.reduce((total, file) => total + figure(file), 0);
  const cost = (file) => file.packed || file.size, total = sum(cost), done = sum((file) => cost(file) * (file.loaded ?? 0) / file.size);
  element("progress").value = done / total;
  element("status").textContent = done < total ? `Loading… ${Math.floor(100 * done / total)}%` : "Starting…";
}

// chunksOf reads a stream, which not every browser can iterate.
async function* chunksOf(stream) {
  for (let reader = stream.getReader(), next; !(next = await reader.read()).done;) yield next.value;
}

function streamOf(chunks) {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      done ? controller.close() : controller.enqueue(value);
    },
  });
}

// unpacked gunzips a body, unless the server called it encoded and so had the browser do that.
async function* unpacked(body) {
  const rest = chunksOf(body), first = (await rest.next()).value ?? new Uint8Array();
  const all = (async function* () {
    yield first;
    yield* rest;
  })();
  yield* first[0] === 0x1f ? chunksOf(streamOf(all).pipeThrough(new DecompressionStream("gzip"))) : all;
}

async function* fetchChunks(file) {
  const get = (name) => fetch(`${name}?v=${file.version}`);
  const isPage = (response) => response.headers.get("Content-Type")?.startsWith("text/html");
  try {
    let response = file.packed && globalThis.DecompressionStream && await get(file.name + ".gz").catch(() => null);
    if (!response?.ok || isPage(response)) response = await get(file.name);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    file.loaded = 0;
    for await (const chunk of unpacked(response.body)) {
      file.loaded += chunk.length;
      showProgress();
      yield chunk;
    }
    // A script may have been given other line ends, or minified, on its way.
    if (file !== manifest.glue && file.loaded !== file.size) throw new Error("it is cut short, or belongs to another version of this page");
    file.loaded = file.size;
    showProgress();
  } catch (error) {
    // Said here, since a stream's reader is told only that it broke off.
    e2page.fail(`${file.name} could not be loaded: ${error instanceof TypeError ? "the connection failed, or the file is damaged" : error.message}.`);
    throw error;
  }
}

const fetchAs = (type, file) => new Response(streamOf(fetchChunks(file)), { headers: { "Content-Type": type } });

async function runGlue() {
  const src = URL.createObjectURL(await fetchAs("text/javascript", manifest.glue).blob());
  await new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })));
  if (!globalThis.Go) throw new Trouble(`${manifest.glue.name} could not be loaded: the server sent something else in its place.`);
}

async function chooseShelf() {
  try {
    return await openShelf(`e2 ${location.pathname.replace(/[^/]*$/, "")} ${manifest.shelf}`);
  } catch {
    e2page.tell("This browser lets the page store nothing, so saves and preferences last only until you leave it. " +
      "To keep a game, choose Download in the Game menu.");
    return passingShelf((path) => e2page.passingSaves ||= path.endsWith(".e2save"));
  }
}

async function start() {
  checkBrowser();
  element("loading").hidden = false;
  const [module, scenario, shelf] = await Promise.all([
    WebAssembly.compileStreaming(fetchAs("application/wasm", manifest.wasm)),
    manifest.scenario && fetchAs("application/octet-stream", manifest.scenario).arrayBuffer(),
    chooseShelf(), runGlue(),
  ]);
  mountShelf(shelf);
  e2page.scenario = scenario ? new Uint8Array(scenario) : null;
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Trouble("The game has stopped. Load the page again to go on from the last save.");
}

// Another join code is another seat.
if (!manifest.scenario) addEventListener("hashchange", () => location.reload());

start().catch((error) => e2page.fail(error instanceof Trouble ? error.message : `The game could not be started: ${error?.message ?? error}`));
