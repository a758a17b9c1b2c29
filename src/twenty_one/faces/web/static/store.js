// A folder of Python's, kept in IndexedDB a block at a time, so that a save costs only what changed.

const BLOCK = 32768;
const KEPT = /\.(db|db-wal|json)$/;

/** @typedef {Record<string, number>} Sizes */

/** Another tab has opened the games since this one did, and only the latest may save. */
export class TakenOver extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  #owner = Math.random();
  /** @type {Sizes} */
  #sizes = {};
  /** @type {Map<string, object>} The node that each name had when it was last saved. */
  #nodes = new Map();
  /** @type {Map<object, Set<number>>} */
  #written = new Map();
  #database;
  #files;
  #folder;

  /**
   * @param {any} files Emscripten's file system.
   * @param {string} folder
   */
  static async open(files, folder) {
    const opening = indexedDB.open("twenty-one", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("blocks");
    const store = new Store(await result(opening), files, folder);
    await store.#load();
    return store;
  }

  /**
   * @param {IDBDatabase} database
   * @param {any} files
   * @param {string} folder
   */
  constructor(database, files, folder) {
    this.#database = database;
    this.#files = files;
    this.#folder = folder;
    const write = files.write;
    /** @type {(stream: any, bytes: Uint8Array, from: number, length: number, at?: number) => number} */
    files.write = (stream, bytes, from, length, at, ...rest) => {
      if (stream.path.startsWith(folder)) this.#note(stream.node, at ?? stream.position, length);
      return write(stream, bytes, from, length, at, ...rest);
    };
  }

  /** All that has changed is stored, or none of it. */
  async save() {
    const names = this.#files
      .readdir(this.#folder)
      .filter((/** @type {string} */ name) => KEPT.test(name));
    if (!this.#written.size && `${names}` === `${Object.keys(this.#sizes)}`) return;
    const transaction = this.#database.transaction("blocks", "readwrite", { durability: "strict" });
    const blocks = transaction.objectStore("blocks");
    if ((await result(blocks.get("owner"))) !== this.#owner) throw new TakenOver();
    /** @type {Sizes} */
    const sizes = Object.fromEntries(
      names.map((/** @type {string} */ name) => [name, this.#put(blocks, name)]),
    );
    for (const [name, before] of Object.entries(this.#sizes)) {
      const count = Math.ceil((sizes[name] ?? 0) / BLOCK);
      if (count * BLOCK < before) blocks.delete(IDBKeyRange.bound([name, count], [name, Infinity]));
    }
    blocks.put(sizes, "sizes");
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException());
    });
    this.#sizes = sizes;
    this.#written.clear();
  }

  async #load() {
    const blocks = this.#database.transaction("blocks", "readwrite").objectStore("blocks");
    blocks.put(this.#owner, "owner");
    this.#sizes = (await result(blocks.get("sizes"))) ?? {};
    for (const [name, size] of Object.entries(this.#sizes)) {
      const range = IDBKeyRange.bound([name, 0], [name, Infinity]);
      const bytes = new Uint8Array(size);
      const [keys, found] = await Promise.all([
        result(blocks.getAllKeys(range)),
        result(blocks.getAll(range)),
      ]);
      keys.forEach((key, place) => {
        const start = /** @type {[string, number]} */ (key)[1] * BLOCK;
        bytes.set(found[place].subarray(0, size - start), start);
      });
      this.#files.writeFile(`${this.#folder}/${name}`, bytes, { canOwn: true });
      this.#nodes.set(name, this.#node(name));
    }
    this.#written.clear();
  }

  /**
   * Returns the file's size.
   * @param {IDBObjectStore} blocks
   * @param {string} name
   */
  #put(blocks, name) {
    const node = this.#node(name);
    if (this.#nodes.get(name) !== node) this.#note(node, 0, node.usedBytes);
    this.#nodes.set(name, node);
    for (const block of this.#written.get(node) ?? []) {
      const [start, end] = [block * BLOCK, Math.min((block + 1) * BLOCK, node.usedBytes)];
      if (start < end) blocks.put(node.contents.slice(start, end), [name, block]);
    }
    return node.usedBytes;
  }

  /**
   * @param {object} node
   * @param {number} start
   * @param {number} length
   */
  #note(node, start, length) {
    const blocks = this.#written.get(node) ?? new Set();
    for (let block = Math.floor(start / BLOCK); block * BLOCK < start + length; block++)
      blocks.add(block);
    this.#written.set(node, blocks);
  }

  /** @param {string} name */
  #node(name) {
    return this.#files.lookupPath(`${this.#folder}/${name}`).node;
  }
}
