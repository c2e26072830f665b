/** The keys and indexes that lead to a value. */
export type JsonPath = readonly (string | number)[];

/** A value's place in the bytes: its first byte, and the one after its last. */
export type Span = [start: number, end: number];

/** How much there is to a JSON text. */
export interface Extent {
  /** How deeply its arrays and objects nest. */
  depth: number;
  /** The elements and fields of all its arrays and objects. An empty array or object counts as holding one. */
  values: number;
}

/** An element of an array, or a field of an object with its key. */
export interface Member {
  key: string | number;
  start: number;
  end: number;
}

interface Wanted {
  children: Map<string | number, Wanted>;
  span?: Span;
}

const [QUOTE, BACKSLASH] = [0x22, 0x5c];
const COMMA = 0x2c;
const opens = (code: number): boolean => code === 0x7b || code === 0x5b;
const closes = (code: number): boolean => code === 0x7d || code === 0x5d;

/** Walks JSON's bytes without building it. */
class Scanner {
  readonly #bytes: Buffer;
  at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  /** Finds the wanted values under the one that starts here. Like `JSON.parse`, it takes the last of duplicate keys. */
  find(wanted: Wanted): void {
    const start = this.#skipSeparators();
    if (wanted.children.size === 0 || !opens(this.#code())) {
      this.skipValue();
      wanted.span = [start, this.at];
      return;
    }
    const isObject = this.#bytes[this.at++] === 0x7b;
    for (let index = 0; this.#skipSeparators() < this.#bytes.length && !closes(this.#code()); index++) {
      const child = wanted.children.get(isObject ? this.#readKey() : index);
      if (child) this.find(child);
      else this.skipValue();
    }
    wanted.span = [start, ++this.at];
  }

  /** The members of the array or object that starts here. Any other value has none. */
  members(): Member[] {
    if (!opens(this.#code())) return [];
    const isObject = this.#bytes[this.at++] === 0x7b;
    const members: Member[] = [];
    while (this.#skipSeparators() < this.#bytes.length && !closes(this.#code())) {
      const start = this.at;
      const key = isObject ? this.#readKey() : members.length;
      this.skipValue();
      members.push({ key, start, end: this.at });
    }
    return members;
  }

  skipValue(): void {
    this.#skipSeparators();
    let depth = 0;
    do {
      const code = this.#code();
      if (code === QUOTE) this.#skipString();
      else this.at++;
      if (opens(code)) depth++;
      else if (closes(code)) depth--;
      else if (depth === 0 && code !== QUOTE)
        while (/[\w.+-]/.test(String.fromCharCode(this.#code()))) this.at++;
    } while (depth > 0 && this.at < this.#bytes.length);
  }

  measure(limits: Extent): Extent {
    const extent: Extent = { depth: 0, values: 0 };
    let depth = 0;
    while (this.at < this.#bytes.length) {
      const code = this.#code();
      if (code === QUOTE) this.#skipString();
      else this.at++;
      if (closes(code)) depth--;
      if (opens(code)) extent.depth = Math.max(extent.depth, ++depth);
      else if (code !== COMMA) continue;
      extent.values++;
      if (extent.depth > limits.depth || extent.values > limits.values) break;
    }
    return extent;
  }

  #code(): number {
    return this.#bytes[this.at] ?? Number.NaN;
  }

  #skipSeparators(): number {
    while (this.#code() <= 0x20 || this.#code() === COMMA || this.#code() === 0x3a) this.at++;
    return this.at;
  }

  #skipString(): void {
    for (;;) {
      const quote = this.#bytes.indexOf(QUOTE, this.at + 1);
      this.at = quote < 0 ? this.#bytes.length : quote;
      let slashes = 0;
      while (this.#bytes[quote - 1 - slashes] === BACKSLASH) slashes++;
      if (slashes % 2 === 0) break;
    }
    this.at++;
  }

  #readKey(): string {
    const start = this.at;
    this.#skipString();
    const key = this.#bytes.toString("utf8", start, this.at);
    return key.includes("\\") ? JSON.parse(key) : key.slice(1, -1);
  }
}

/** Measures `bytes`, and stops once it is past either limit. It ends on any input, JSON or not. */
export function extentOf(bytes: Buffer, limits: Extent): Extent {
  const startsAsJson = /^\s*(?:[[{]|$)/.test(bytes.toString("latin1", 0, 64));
  return startsAsJson ? new Scanner(bytes).measure(limits) : { depth: 0, values: 0 };
}

/** Where the value at each path is. `bytes` must be valid JSON. */
export function locate(bytes: Buffer, paths: readonly JsonPath[]): (Span | undefined)[] {
  const root: Wanted = { children: new Map() };
  const leaves = paths.map((path) =>
    path.reduce((node: Wanted, key) => {
      const child: Wanted = node.children.get(key) ?? { children: new Map() };
      node.children.set(key, child);
      return child;
    }, root),
  );
  new Scanner(bytes).find(root);
  return leaves.map(({ span }) => span);
}

/** The members of the array or object whose first byte is at `start`. `bytes` must be valid JSON. */
export function membersAt(bytes: Buffer, start: number): Member[] {
  const scanner = new Scanner(bytes);
  scanner.at = start;
  return scanner.members();
}
