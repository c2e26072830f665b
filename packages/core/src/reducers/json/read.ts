import { arrayOf, type JsonNode, objectOf } from "./tree.ts";

/** A string, one of the fixed phrases, a row's number, a number or a name, or a sign. */
const TOKEN =
  /"[^"\\]*(?:\\.[^"\\]*)*"|\[table of \d+ objects|in every row(?: \(\* varies\))?: |keys: |\(same as |\d+: |-?\d[\d.]*(?:[eE][+-]?\d+)?|[A-Za-z_$@][\w$@-]*|; |[^]/g;
const LITERAL = /^(?:["\d-]|(?:true|false|null)$)/;

/** A value as it was written. `sum` joins strings and the values of other keys, which are given by their paths. */
type Written =
  | { type: "scalar"; text: string }
  | { type: "array"; items: Written[] }
  | { type: "object"; fields: Map<string, Written> }
  | { type: "same"; path: string[] }
  | { type: "sum"; parts: (string | string[])[]; scope: Written };
type WrittenObject = Extract<Written, { type: "object" }>;

/** Reads what `JsonWriter` wrote, as a reader would, and gives the JSON back. It throws on any other text. */
export function readFolded(text: string): JsonNode {
  const root = new Parser(text).value();
  const at = (from: Written, path: readonly string[]): Written =>
    path.reduce((node, step) => {
      const next =
        node.type === "array"
          ? node.items[Number(step)]
          : node.type === "object"
            ? node.fields.get(step)
            : undefined;
      if (!next) throw new SyntaxError(`nothing is at ${path.join(".")}`);
      return next;
    }, from);
  const resolve = (node: Written): JsonNode => {
    if (node.type === "scalar") return node;
    if (node.type === "same") return resolve(at(root, node.path));
    if (node.type === "array") return arrayOf(node.items.map(resolve));
    if (node.type === "object")
      return objectOf(new Map([...node.fields].map(([key, value]) => [key, resolve(value)])));
    const parts = node.parts.map((part) =>
      typeof part === "string" ? part : resolve(at(node.scope, part)).text,
    );
    return { type: "scalar", text: `"${parts.map((part) => part.replace(/^"|"$/g, "")).join("")}"` };
  };
  return resolve(root);
}

class Parser {
  /** The next one is last. */
  readonly #tokens: string[];

  constructor(text: string) {
    this.#tokens = (text.match(TOKEN) ?? []).reverse();
  }

  value(scope: Written = { type: "object", fields: new Map() }): Written {
    if (this.#peek().startsWith("[table of ")) return this.#table();
    if (this.#takes("[")) return { type: "array", items: this.#list("]", () => this.value()) };
    if (this.#takes("(same as ")) return { type: "same", path: this.#closed(this.#path(), ")") };
    if (this.#takes("{")) {
      const object: Written = { type: "object", fields: new Map() };
      this.#list("}", () => object.fields.set(this.#closed(this.#take(), ":"), this.value(object)));
      return object;
    }
    const parts = [this.#part()];
    while (this.#takes("+")) parts.push(this.#part());
    const [only] = parts;
    return parts.length === 1 && typeof only === "string"
      ? { type: "scalar", text: only }
      : { type: "sum", parts, scope };
  }

  #table(): Written {
    const count = Number(/\d+/.exec(this.#take())?.[0]);
    this.#endLine();
    const hasShared = this.#takes("in every row: ") || this.#takes("in every row (* varies): ");
    const shared = hasShared
      ? this.#line(() => ({
          path: this.#closed(this.#path(), "="),
          value: this.#takes("*") ? undefined : this.value(),
        }))
      : [];
    const keys = this.#takes("keys: ") ? this.#line(() => this.#path()) : undefined;
    const items = Array.from({ length: count }, () => {
      const row: WrittenObject = { type: "object", fields: new Map() };
      if (/^\d+: $/.test(this.#peek())) this.#take();
      let column = 0;
      const cells = this.#line(() => ({
        path: keys?.[column++] ?? this.#closed(this.#path(), "="),
        value: this.value(),
      }));
      const own = new Map(cells.map(({ path, value }) => [path.join(), value]));
      for (const { path, value = own.get(path.join()) } of [...shared, ...cells])
        if (value) put(row, path, value.type === "sum" ? { ...value, scope: row } : value);
      return row;
    });
    return this.#closed<Written>({ type: "array", items }, "]");
  }

  #part(): string | string[] {
    return LITERAL.test(this.#peek()) ? this.#take() : this.#path();
  }

  /** `user.login` or `[3].labels`, as keys in quotes and bare indexes. */
  #path(): string[] {
    const path: string[] = [];
    do {
      if (path.length > 0 || this.#peek() !== "[") path.push(this.#take().replace(/^[^"].*/, '"$&"'));
      while (this.#takes("[")) path.push(this.#closed(this.#take(), "]"));
    } while (this.#takes("."));
    return path;
  }

  #list<Item>(end: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.#takes(end)) {
      items.push(item());
      this.#takes(",");
    }
    return items;
  }

  #line<Item>(item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.#endLine() && this.#peek() !== "]") {
      items.push(item());
      this.#takes(",");
    }
    return items;
  }

  #endLine(): boolean {
    return this.#takes("\n") || this.#takes("; ");
  }

  #closed<Value>(value: Value, sign: string): Value {
    if (!this.#takes(sign)) throw new SyntaxError(`expected ${sign}`);
    return value;
  }

  #peek(): string {
    return this.#tokens.at(-1) ?? "";
  }

  #takes(token: string): boolean {
    return this.#peek() === token && this.#take() === token;
  }

  #take(): string {
    const token = this.#tokens.pop();
    if (token === undefined) throw new SyntaxError("the text ends early");
    return token;
  }
}

function put(row: WrittenObject, [key = "", ...rest]: readonly string[], value: Written): void {
  if (rest.length === 0) return void row.fields.set(key, value);
  const inner = row.fields.get(key) ?? { type: "object", fields: new Map() };
  row.fields.set(key, inner);
  if (inner.type === "object") put(inner, rest, value);
}
