import type { Fold } from "./fold.ts";

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},:]|[^\s"[\]{},:]+/g;
const HEADING = /\[table of \d+ objects; keys: /;
const MIN_ROWS = 3;

/** The tokens of a JSON text. Numbers and strings keep their spelling, which parsing would not. */
function tokensOf(text: string): string[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    JSON.parse(text);
  } catch {
    return undefined;
  }
  return text.match(TOKEN) ?? undefined;
}

/** The comma-separated members of the array or object that opens at `start`, and the index of its end. */
function membersAt(tokens: readonly string[], start: number): { members: string[][]; end: number } {
  const members: string[][] = [[]];
  let depth = 0;
  let end = start + 1;
  for (; end < tokens.length; end++) {
    const token = tokens[end] ?? "";
    if (token === "[" || token === "{") depth++;
    if ((token === "]" || token === "}") && --depth < 0) break;
    if (token === "," && depth === 0) members.push([]);
    else members.at(-1)?.push(token);
  }
  return { members, end };
}

/** An array of objects that all have the same keys, as a heading and a row for each. */
function tableOf(elements: string[][]): string | undefined {
  if (elements.length < MIN_ROWS || elements.some(([first, second]) => first !== "{" || second === "}"))
    return undefined;
  const objects = elements.map((element) => membersAt(element, 0).members);
  const [keys, ...others] = objects.map((fields) => fields.map(([key]) => key).join(","));
  if (others.some((other) => other !== keys)) return undefined;
  const rows = objects.map((fields) => fields.map((field) => field.slice(2).join("")).join(","));
  return [`[table of ${rows.length} objects; keys: ${keys}`, ...rows, "]"].join("\n");
}

function withTables(tokens: readonly string[]): string {
  let text = "";
  for (let i = 0; i < tokens.length; i++) {
    if (tokens[i] !== "[") {
      text += tokens[i];
      continue;
    }
    const { members, end } = membersAt(tokens, i);
    text += tableOf(members) ?? tokens.slice(i, end + 1).join("");
    i = end;
  }
  return text;
}

function cellsOf(row: string): string[] {
  return membersAt(["[", ...(row.match(TOKEN) ?? [])], 0).members.map((cell) => cell.join(""));
}

/** Removes the spacing from JSON, and turns arrays of like objects into tables. */
export const jsonTable: Fold = {
  name: "json-table",
  apply(lines) {
    const tokens = tokensOf(lines.join("\n"));
    return tokens ? withTables(tokens).split("\n") : [...lines];
  },
  invert(lines) {
    let text = "";
    let table: { keys: string[]; objects: string[] } | undefined;
    for (const line of lines) {
      if (table && !line.startsWith("]")) {
        const { keys } = table;
        table.objects.push(
          `{${cellsOf(line)
            .map((cell, i) => `${keys[i]}:${cell}`)
            .join(",")}}`,
        );
        continue;
      }
      if (table) text += `[${table.objects.join(",")}`;
      const [before, keys] = line.split(HEADING);
      text += before;
      table = keys === undefined ? undefined : { keys: cellsOf(keys), objects: [] };
    }
    return [text];
  },
  normalize: (lines) => [tokensOf(lines.join("\n"))?.join("") ?? lines.join("\n")],
};
