import { type Column, type Columns, columnsOf, cutsWord, partOf } from "./columns.ts";
import { type JsonNode, MAX_NAME_CHARS, nameOf } from "./tree.ts";

const MIN_ROWS = 3;
/** In a wider table a reader would lose count of the cells, so each one is given with its key. */
const MAX_UNKEYED_COLUMNS = 10;
/** Beside a longer row its index costs little, and spares the reader counting. */
const MAX_UNNUMBERED_COLUMNS = 5;
/** A shorter value costs less than a reference to it. */
const MIN_REPEAT_CHARS = 80;
const MIN_PREFIX_CHARS = 24;
/** How many of an object's earlier strings may start a later one. */
const MAX_PREFIXES = 16;

/** Writes JSON so that it says each thing once: lists of objects as tables, and a repeated value as a reference. */
export class JsonWriter {
  /** The path at which each long value was first written. */
  readonly #written = new Map<string, string>();

  /** `path` is absent where a reader could not find this value again. `isInRow` keeps the text on one line. */
  write(node: JsonNode, path: string | undefined, isInRow: boolean = false): string {
    const earlier = node.text.length >= MIN_REPEAT_CHARS ? this.#written.get(node.text) : undefined;
    if (earlier) return `(same as ${earlier})`;
    this.#remember(node, path);
    if (node.type === "scalar") return node.text;
    if (node.type === "object") return this.#object(node.fields, path, isInRow);

    const columns = node.items.length >= MIN_ROWS ? columnsOf(node.items) : undefined;
    if (columns) return this.#table(node.items, columns, path, isInRow);
    return `[${node.items.map((item, i) => this.write(item, within(path, `[${i}]`), isInRow)).join(",")}]`;
  }

  #remember(node: JsonNode | undefined, path: string | undefined): void {
    const isLong = node !== undefined && node.text.length >= MIN_REPEAT_CHARS;
    if (isLong && path && !this.#written.has(node.text)) this.#written.set(node.text, path);
  }

  /** A string that starts with an earlier one of the same object is written as `url+"/comments"`. */
  #object(fields: ReadonlyMap<string, JsonNode>, path: string | undefined, isInRow: boolean): string {
    const prefixes: { name: string; text: string }[] = [];
    const written = [...fields].map(([key, value]) => {
      const text = value.text.startsWith('"') ? (partOf(value) ?? "") : "";
      const start = prefixes.findLast(
        (prefix) =>
          text.length > prefix.text.length &&
          text.startsWith(prefix.text) &&
          !cutsWord(prefix.text, text.slice(prefix.text.length)),
      );
      if (start) return `${key}:${start.name}+"${text.slice(start.text.length)}"`;
      const name = nameOf(key);
      const shown = this.write(value, within(path, path ? `.${name}` : name), isInRow);
      const isPrefix =
        text.length >= MIN_PREFIX_CHARS &&
        name !== key &&
        name.length <= MAX_NAME_CHARS &&
        shown === value.text;
      if (isPrefix && prefixes.length < MAX_PREFIXES) prefixes.push({ name, text });
      return `${key}:${shown}`;
    });
    return `{${written.join(",")}}`;
  }

  #table(rows: readonly JsonNode[], columns: Columns, path: string | undefined, isInRow: boolean): string {
    const { all, constant, formulas, varying, spread } = columns;
    const isKeyed =
      varying.length > MAX_UNKEYED_COLUMNS || varying.some(({ cells }) => cells.includes(undefined));
    const isNumbered =
      isKeyed ||
      varying.length > MAX_UNNUMBERED_COLUMNS ||
      varying.some(({ cells }) => cells.some((cell) => cell?.type !== "scalar"));
    const pathOf = ({ name }: Column, row: number): string | undefined =>
      isNumbered ? within(path, `[${row}].${name}`) : undefined;
    const cell = (column: Column, row: number): string[] => {
      const value = column.cells[row];
      const text = value && this.write(value, pathOf(column, row), true);
      return text === undefined ? [] : [isKeyed ? `${column.name}=${text}` : text];
    };

    // A varying key is named among the shared ones where that shows its place.
    const named = all.slice(0, all.findLastIndex((column) => !varying.includes(column)) + 1);
    const sharedValue = (column: Column): string =>
      constant.has(column)
        ? this.write(column.cells[0] as JsonNode, pathOf(column, 0), true)
        : (formulas.get(column) ?? "*");
    const shared = named.map((column) => `${column.name}=${sharedValue(column)}`);
    const legend = named.some((column) => varying.includes(column)) ? " (* varies)" : "";
    const heading = [
      `[table of ${rows.length} objects`,
      ...(shared.length > 0 ? [`in every row${legend}: ${shared.join(",")}`] : []),
      ...(isKeyed ? [] : [`keys: ${varying.map(({ name }) => name).join(",")}`]),
    ];
    const lines = rows.map((_, row) => {
      for (const column of spread) this.#remember(column.cells[row], pathOf(column, row));
      return (isNumbered ? `${row}: ` : "") + varying.flatMap((column) => cell(column, row)).join(",");
    });
    return isInRow ? `${[...heading, ...lines].join("; ")}]` : `${[...heading, ...lines].join("\n")}\n]`;
  }
}

function within(path: string | undefined, step: string): string | undefined {
  return path === undefined || path.length + step.length > MAX_NAME_CHARS ? undefined : path + step;
}
