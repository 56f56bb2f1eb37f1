// Local storage, opened files and downloads. The Rust side is disk.rs and dialog.rs in src/platform/browser.

/** One more than the app reads of any file, so that it still refuses a larger one by its own limit. */
const MOST_BYTES = (64 << 20) + 1;

/** @type {Map<string, Uint8Array>} */
const opened = new Map();

/** @param {string} key */
export function readStored(key) {
  return localStorage.getItem(key) ?? undefined;
}

/**
 * @param {string} key
 * @param {string} [text]
 */
export function store(key, text) {
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

export function storedKeys() {
  return Object.keys(localStorage);
}

/** @param {string} name */
export function readOpened(name) {
  return opened.get(name);
}

/**
 * A file that cannot be read is still named, so that the app says that it is not there.
 * @param {string} accept
 */
export async function chooseFile(accept) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const file = input.files?.[0];
  if (!file) return undefined;
  try {
    opened.set(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  } catch {
    opened.delete(file.name);
  }
  return file.name;
}

export class Download {
  /** @type {Blob[]} */
  pieces = [];

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  append(bytes) {
    this.pieces.push(new Blob([bytes]));
  }

  /** @param {string} name */
  saveAs(name) {
    const href = URL.createObjectURL(new Blob(this.pieces, { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // The browser needs the address until the download has begun.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
