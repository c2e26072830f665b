import { isDeepStrictEqual } from "node:util";
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { type Format, lineEndOf, splice } from "./format.ts";

/** What must stay at the top: a byte-order mark, and an editor's "#:schema URL" line. */
const HEAD = /^\ufeff?(?:#:schema .*\r?\n)?/;
/** The end of a line with no comment, such as " \r\n". */
const BLANK_REST = /^[ \t]*\r?\n/;

function treeOf(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text.replace(/^\ufeff/, " "));
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new Error(`${error.message} at line ${error.lineNumber}, column ${error.column + 1}`, {
      cause: error,
    });
  }
}

function find(
  nodes: readonly (AST.TOMLKeyValue | AST.TOMLTable)[],
  path: readonly string[],
): AST.TOMLKeyValue | undefined {
  for (const node of nodes) {
    const key = node.type === "TOMLTable" ? node.resolvedKey : getStaticTOMLValue(node.key);
    if (!isDeepStrictEqual(key, path.slice(0, key.length))) continue;
    if (node.type === "TOMLKeyValue" && key.length === path.length) return node;
    const table = node.type === "TOMLTable" ? node : node.value;
    const found = "body" in table ? find(table.body, path.slice(key.length)) : undefined;
    if (found) return found;
  }
  return undefined;
}

const pairAt = (text: string, path: string[]): AST.TOMLKeyValue | undefined =>
  find(treeOf(text).body[0].body, path);

/** TOML. It replaces a string anywhere, and adds one only outside the tables. */
export const toml: Format = {
  parse: (text) => getStaticTOMLValue(treeOf(text)),
  set(text, setting) {
    const written = JSON.stringify(setting.value);
    const present = pairAt(text, setting.path)?.value;
    if (present) {
      const step = { ...setting, replaced: text.slice(...present.range) };
      return { text: splice(text, ...present.range, written), steps: [step] };
    }
    if (setting.path.length > 1) throw new Error(`it has no ${setting.path.join(".")}`);
    const at = HEAD.exec(text)?.[0].length ?? 0;
    const line = `${setting.path[0]} = ${written}${lineEndOf(text)}`;
    return { text: splice(text, at, at, line), steps: [setting] };
  },
  takeBack(text, { path, value, replaced }) {
    const pair = pairAt(text, path);
    if (!pair || getStaticTOMLValue(pair.value) !== value) return text;
    if (replaced !== undefined) return splice(text, ...pair.value.range, replaced);
    const [from, to] = pair.range;
    return splice(text, from, to + (BLANK_REST.exec(text.slice(to))?.[0].length ?? 0));
  },
};
