// jsonc-parser finds the places. Its own `modify` is not used: it reformats neighbours, and drops their comments.
import { isDeepStrictEqual } from "node:util";
import { createScanner, type Node, parseTree, stripComments } from "jsonc-parser";
import { parseJsonc } from "../../agents/user-settings.ts";
import { type Format, lineEndOf, type Setting, type Step, splice } from "./format.ts";

/** The rest of a line that holds nothing more, such as "  \n". */
const BLANK_REST = /^[ \t]*\r?\n/;

const endOf = ({ offset, length }: Node): number => offset + length;
const sourceOf = (text: string, node: Node): string => text.slice(node.offset, endOf(node));
const spaceBefore = (text: string, at: number): string => text.slice(text.slice(0, at).trimEnd().length, at);
const holds = (text: string, node: Node, value: unknown): boolean =>
  isDeepStrictEqual(parseJsonc(sourceOf(text, node)), value);

/** Of two members with one name, we could edit the one that the agent ignores. */
function nodeAt(text: string, path: string[]): Node | undefined {
  const root = parseTree(text.replace(/^\ufeff/, " "), [], { allowTrailingComma: true });
  return path.reduce((node, key) => {
    const members = node?.type === "object" ? node.children : [];
    const [member, namesake] = members?.filter(({ children }) => children?.[0]?.value === key) ?? [];
    if (namesake) throw new Error(`"${key}" is there twice`);
    return member?.children?.[1];
  }, root);
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** Adds a member after the others, where opencode lets a rule win, and after any comment on the last of them. */
function append(text: string, container: Node, member: string): string {
  const last = container.children?.at(-1);
  const closingSpace = spaceBefore(text, endOf(container) - 1);
  const at = endOf(container) - 1 - closingSpace.length;
  const ownIndent = last && /\n([ \t]*)$/.exec(spaceBefore(text, last.offset))?.[1];
  const indent = ownIndent ?? `${closingSpace.split("\n").at(-1)}  `;
  const gap = last ? " " : "";
  const written = (closingSpace.includes("\n") ? lineEndOf(text) + indent : gap) + member;
  if (!last) return splice(text, at, at, written);
  if (commaAfter(text, last) !== undefined) return splice(text, at, at, `${written},`);
  return splice(splice(text, at, at, written), endOf(last), endOf(last), ",");
}

/** Removes a member, the space before it and one comma. Comments stay. */
function remove(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const ownComma = commaAfter(text, member);
  const rest = (ownComma === undefined ? text : splice(text, ownComma, ownComma + 1)).slice(endOf(member));
  const space = spaceBefore(text, member.offset);
  // The line break may end a comment, which would swallow whatever follows on the member's line.
  const keepsSpace = space.includes("\n") && !BLANK_REST.test(rest);
  const start = text.slice(0, member.offset - (keepsSpace ? 0 : space.length));
  const comma = ownComma === undefined && previous ? commaAfter(text, previous) : undefined;
  return (comma === undefined ? start : splice(start, comma, comma + 1)) + rest;
}

function set(text: string, setting: Setting): { text: string; steps: Step[] } {
  const { path, value, isItem } = setting;
  const written = JSON.stringify(value);
  const present = isItem ? undefined : nodeAt(text, path);
  if (present) {
    if (holds(text, present, value)) return { text, steps: [] };
    const step = { ...setting, replaced: sourceOf(text, present) };
    return { text: splice(text, present.offset, endOf(present), written), steps: [step] };
  }

  const containerPath = isItem ? path : path.slice(0, -1);
  const container = nodeAt(text, containerPath);
  if (!container) {
    const made = set(text, { path: containerPath, value: isItem ? [] : {} });
    const filled = set(made.text, setting);
    return { text: filled.text, steps: [...made.steps, ...filled.steps] };
  }
  if (container.type !== (isItem ? "array" : "object"))
    throw new Error(`"${containerPath.join(".")}" is not ${isItem ? "a list" : "an object"}`);
  if (isItem && container.children?.some((item) => holds(text, item, value))) return { text, steps: [] };
  const member = isItem ? written : `${JSON.stringify(path.at(-1))}: ${written}`;
  return { text: append(text, container, member), steps: [setting] };
}

/** A file that is empty, or holds only comments, gets an object at its end. */
const rootFor = (text: string): string => ["", "{", "}", ""].join(lineEndOf(text)).slice(text === "" ? 1 : 0);

/** JSON, with or without comments and trailing commas. */
export const jsonc: Format = {
  parse: parseJsonc,
  set(text, setting) {
    if (nodeAt(text, [])) return set(text, setting);
    const root = rootFor(text);
    const filled = set(text + root, setting);
    return { text: filled.text, steps: [{ path: [], value: root }, ...filled.steps] };
  },
  takeBack(text, { path, value, isItem, replaced }) {
    if (path.length === 0) return text.endsWith(String(value)) ? text.slice(0, -String(value).length) : text;
    const found = nodeAt(text, path);
    const node = isItem ? found?.children?.findLast((item) => holds(text, item, value)) : found;
    if (!node || !holds(text, node, value)) return text;
    if (stripComments(sourceOf(text, node)) !== sourceOf(text, node)) return text;
    if (replaced !== undefined) return splice(text, node.offset, endOf(node), replaced);
    return remove(text, node.parent?.type === "property" ? node.parent : node);
  },
};
