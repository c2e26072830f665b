import { type JsonNode, MAX_NAME_CHARS, nameOf } from "./tree.ts";

/** Past this many keys, the objects are not rows of one table. */
const MAX_COLUMNS = 400;
/** Shorter values are not worth a formula. */
const MIN_FORMULA_CHARS = 16;
const WORD_CHAR = /[\p{L}\p{N}]/u;

/** One key of a list of objects. A key of a nested object is named by its path, as in `user.login`. */
export interface Column {
  name: string;
  /** One for each row. A row may lack the key. */
  cells: (JsonNode | undefined)[];
}

/** A table's columns, sorted by what must be said of them. */
export interface Columns {
  /** In the order that the keys have in every row. */
  all: Column[];
  /** The same in every row. */
  constant: Set<Column>;
  /** Made from another column in every row: `"https://example.com/users/"+login`. */
  formulas: Map<Column, string>;
  varying: Column[];
  /** Nested objects that were spread over several columns. */
  spread: Column[];
}

/** Nothing, if the objects have too little in common. */
export function columnsOf(rows: readonly JsonNode[]): Columns | undefined {
  const spread: Column[] = [];
  const all = flatten(rows, "", spread);
  if (!all) return undefined;
  const columns: Columns = { all, spread, constant: new Set(), formulas: new Map(), varying: [] };
  const filled = all.reduce((sum, { cells }) => sum + cells.filter(Boolean).length, 0);
  if (filled < (all.length * rows.length) / 3) return undefined;

  const bases: Column[] = [];
  const isConstant = ({ cells }: Column): boolean =>
    cells.every((cell) => cell && cell.text === cells[0]?.text);
  const changing = all.filter((column) => !isConstant(column));
  // A formula builds a longer value from a shorter one, and never from another formula.
  for (const column of changing.toSorted(
    (a, b) => (a.cells[0]?.text.length ?? 0) - (b.cells[0]?.text.length ?? 0),
  )) {
    const formula = bases.map((base) => formulaFor(column, base)).findLast(Boolean);
    if (formula) columns.formulas.set(column, formula);
    else bases.push(column);
  }
  for (const column of all) {
    if (columns.formulas.has(column)) continue;
    // Rows that are all alike still need one column to be rows.
    if (isConstant(column) && (changing.length > 0 || column !== all[0])) columns.constant.add(column);
    else columns.varying.push(column);
  }
  return columns;
}

/** One order of keys that every row follows. There is none if two rows disagree, since the order may matter, as in an index. */
function keysInOrder(rows: readonly (JsonNode | undefined)[]): string[] | undefined {
  const keys: string[] = [];
  for (const row of rows) {
    if (row?.type !== "object" || row.fields.size === 0) return undefined;
    let next = 0;
    for (const key of row.fields.keys()) {
      const place = keys[next] === key ? next : keys.indexOf(key);
      if (place < 0) keys.splice(next, 0, key);
      else if (place < next) return undefined;
      next = Math.max(next, place) + 1;
      if (keys.length > MAX_COLUMNS) return undefined;
    }
  }
  return keys;
}

function flatten(
  rows: readonly (JsonNode | undefined)[],
  prefix: string,
  spread: Column[],
): Column[] | undefined {
  const keys = keysInOrder(rows);
  if (!keys || keys.some((key) => prefix.length + key.length > MAX_NAME_CHARS)) return undefined;
  const columns = keys.flatMap((key) => {
    const cells = rows.map((row) => (row?.type === "object" ? row.fields.get(key) : undefined));
    const column = { name: prefix + nameOf(key), cells };
    const isSame = cells.every((cell) => cell?.text === cells[0]?.text);
    const inner = isSame ? undefined : flatten(cells, `${column.name}.`, spread);
    if (inner) spread.push(column);
    return inner ?? column;
  });
  return columns.length > MAX_COLUMNS ? undefined : columns;
}

/** What a string or a whole number is as a part of a string. Escapes are left alone, so that none is cut in half. */
export function partOf(cell: JsonNode | undefined): string | undefined {
  if (cell?.type !== "scalar" || cell.text.includes("\\")) return undefined;
  if (cell.text.startsWith('"')) return cell.text.slice(1, -1);
  return /^\d+$/.test(cell.text) ? cell.text : undefined;
}

/** Whether a cut between two texts falls inside a word or a character. */
export function cutsWord(before: string, after: string): boolean {
  const isInWord = WORD_CHAR.test(before.slice(-1)) && WORD_CHAR.test(after.slice(0, 1));
  return isInWord || !before.isWellFormed();
}

/** How `column` is made from `base`, if one way holds in every row. */
function formulaFor(column: Column, base: Column): string | undefined {
  const [first] = column.cells;
  const whole = first?.text.startsWith('"') ? partOf(first) : undefined;
  const part = partOf(base.cells[0]);
  if (!whole || !part || whole.length < MIN_FORMULA_CHARS) return undefined;

  for (const at of new Set([whole.indexOf(part), whole.lastIndexOf(part)])) {
    const before = whole.slice(0, at);
    const after = whole.slice(at + part.length);
    if (at < 0 || before + after === "") continue;
    const holds = column.cells.every((cell, row) => {
      const middle = partOf(base.cells[row]);
      return (
        middle &&
        cell?.text === `"${before}${middle}${after}"` &&
        !cutsWord(before, middle) &&
        !cutsWord(middle, after)
      );
    });
    if (holds) return [before && `"${before}"`, base.name, after && `"${after}"`].filter(Boolean).join("+");
  }
  return undefined;
}
