// The player's folder, in IndexedDB, behind the part of Node's fs that Go's os package calls. A file is stored whole
// when it is closed, in one transaction, and nothing is cached, so tabs that are open at once see each other's files.

function refusal(code) {
  return Object.assign(new Error(code), { code });
}

// openShelf gives get, put, remove and within over a database. It fails where the browser forbids storage.
async function openShelf(name) {
  const connect = () => new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  let database = await connect();
  const transact = async (mode, ask) => {
    let transaction;
    try {
      transaction = database.transaction("files", mode);
    } catch {
      // The browser closes a database when the site's data is cleared, or after a long time in the background.
      database = await connect();
      transaction = database.transaction("files", mode);
    }
    const request = ask(transaction.objectStore("files"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  };
  return {
    get: (path) => transact("readonly", (files) => files.get(path)),
    put: (path, file) => transact("readwrite", (files) => files.put(file, path)),
    remove: (path) => transact("readwrite", (files) => files.delete(path)),
    within: (prefix) => transact("readonly", (files) => files.getAllKeys(IDBKeyRange.bound(prefix, prefix + "\uffff"))),
  };
}

// passingShelf lasts as long as the page, and tells of each path that is put on it.
function passingShelf(tell) {
  const files = new Map();
  return {
    get: async (path) => files.get(path),
    async put(path, file) {
      files.set(path, file);
      tell(path);
    },
    remove: async (path) => files.delete(path),
    within: async (prefix) => [...files.keys()].filter((path) => path.startsWith(prefix)),
  };
}

// mountShelf goes after Go's glue, whose stubs it keeps for the console and for all that is not needed.
function mountShelf(shelf) {
  const flags = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };
  const whole = (path) => "/" + path.split("/").filter((part) => part !== "" && part !== ".").join("/");
  const inside = (path) => whole(path).replace(/\/?$/, "/");
  // A folder is stored only as the start of its files' paths.
  const folders = new Set(["/"]), folder = { bytes: new Uint8Array(), modified: 0, isFolder: true };
  const look = async (path) => await shelf.get(whole(path)) ??
    (folders.has(whole(path)) || (await shelf.within(inside(path))).length > 0 ? folder : undefined);
  const find = async (path) => await look(path) ?? Promise.reject(refusal("ENOENT"));
  const describe = ({ bytes, modified, isFolder = false }) => ({
    dev: 0, ino: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, blocks: 0, size: bytes.length, mode: isFolder ? 0o40777 : 0o100666,
    atimeMs: modified, mtimeMs: modified, ctimeMs: modified, isDirectory: () => isFolder,
  });
  const opened = new Map();
  let lastDescriptor = 2;

  const calls = {
    stat: async (path) => describe(await find(path)),
    lstat: (path) => calls.stat(path),
    fstat: async (descriptor) => describe(opened.get(descriptor)),
    mkdir: async (path) => void folders.add(whole(path)),
    readdir: async (path) => [...new Set((await shelf.within(inside(path))).map((each) => each.slice(inside(path).length).split("/")[0]))],
    async unlink(path) {
      await find(path);
      await shelf.remove(whole(path));
    },
    async open(path, how) {
      const found = how & flags.O_CREAT ? await look(path) : await find(path);
      if (found && how & flags.O_EXCL) throw refusal("EEXIST");
      if (found?.isFolder && how & (flags.O_WRONLY | flags.O_RDWR)) throw refusal("EISDIR");
      const file = !found || how & flags.O_TRUNC ? { bytes: new Uint8Array(), modified: Date.now(), changed: true } : found;
      opened.set(++lastDescriptor, { ...file, path: whole(path), at: how & flags.O_APPEND ? file.bytes.length : 0 });
      return lastDescriptor;
    },
    async read(descriptor, buffer, offset, length, position) {
      const file = opened.get(descriptor), from = position ?? file.at, part = file.bytes.subarray(from, from + length);
      buffer.set(part, offset);
      if (position === null) file.at += part.length;
      return part.length;
    },
    async write(descriptor, buffer, offset, length, position) {
      const file = opened.get(descriptor), from = position ?? file.at, bytes = new Uint8Array(Math.max(file.bytes.length, from + length));
      bytes.set(file.bytes);
      bytes.set(buffer.subarray(offset, offset + length), from);
      Object.assign(file, { bytes, changed: true, at: position === null ? from + length : file.at });
      return length;
    },
    async close(descriptor) {
      const { path, bytes, changed } = opened.get(descriptor);
      opened.delete(descriptor);
      if (changed) await shelf.put(path, { bytes, modified: Date.now() });
    },
  };

  const stubs = globalThis.fs;
  globalThis.fs = { ...stubs, constants: flags };
  for (const [name, call] of Object.entries(calls)) {
    fs[name] = (...given) => {
      if (name === "write" && given[0] <= 2) return stubs.write(...given);
      const answer = given.pop();
      // Go panics at a code that it does not know.
      const explain = (error) => typeof error?.code === "string" ? error : refusal(error?.name === "QuotaExceededError" ? "ENOSPC" : "EIO");
      call(...given).then((result) => answer(null, result), (error) => answer(explain(error)));
    };
  }
  process.cwd = () => "/";
}
