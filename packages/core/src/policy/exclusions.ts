import type { CallFacts } from "../calls/describe-call.ts";
import { parseShell } from "../calls/shell.ts";
import { memoize } from "../memoize.ts";
import type { Exclusions } from "./policy.ts";

/** `**`, `{log,sql}`, `[abc]` or `[0-9]`, or any one character. */
const GLOB_TOKEN = /\*\*\/|\*\*|\{[^{},]*,[^{}]*\}|\[(?:0-9|1-9|a-z|A-Z|a-f|\w)+\]|[^]/g;
/** Only so much of a command or a path is compared, which bounds the cost of a pattern with many stars. */
const COMPARED_CHARS = 2000;

const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** A text as it reads, whatever spaces and invisible signs came with it from a web page or a word processor. */
export function plain(text: string): string {
  return text
    .normalize()
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

function slashed(path: string): string {
  return path.replaceAll("\\", "/");
}

/** Braces and brackets also match themselves, as in the path `app/[id]/page.tsx`. */
function globSource(glob: string, anyChar: string): string {
  return glob.replace(GLOB_TOKEN, (token) => {
    if (token === "**/") return "(?:.*/)?";
    if (token === "**") return ".*";
    if (token === "*") return `${anyChar}*`;
    if (token === "?") return anyChar;
    if (token.length === 1) return literal(token);
    const inside = token.slice(1, -1);
    const choices = token.startsWith("{")
      ? inside.split(",").map((choice) => globSource(choice.trim(), anyChar))
      : [`[${inside}]`];
    return `(?:${[...choices, literal(token)].join("|")})`;
  });
}

export function toolPattern(glob: string): RegExp {
  return new RegExp(`^${globSource(plain(glob), ".")}$`, "i");
}

const compiled = memoize(({ tools = [], commands = [], paths = [] }: Exclusions) => ({
  tools: tools.map(toolPattern),
  commands: commands.map(plain).map((command) => new RegExp(`^${globSource(command, ".")}(?: |$)`)),
  paths: paths
    .map((path) => slashed(plain(path)).replace(/^\.\/|\/$/g, ""))
    .map((path) => new RegExp(`(?:^|/)${globSource(path, "[^/]")}(?:/|$)`)),
}));

function anyMatch(patterns: readonly RegExp[], texts: () => string[]): boolean {
  if (patterns.length === 0) return false;
  const compared = texts().map((text) => plain(text.slice(0, COMPARED_CHARS)));
  return patterns.some((pattern) => compared.some((text) => pattern.test(text)));
}

export function isExcluded(facts: CallFacts, exclusions: Exclusions): boolean {
  const { tools, commands, paths } = compiled(exclusions);
  const programs = (): string[] =>
    facts.commands
      .flatMap(parseShell)
      .flat()
      .map((words) => words.join(" "));
  return (
    anyMatch(tools, () => facts.tools) ||
    anyMatch(commands, () => [...facts.commands, ...programs()]) ||
    anyMatch(paths, () => facts.paths.map(slashed))
  );
}
