import type { CallFacts } from "../calls/describe-call.ts";
import { parseShell } from "../calls/shell.ts";
import type { Exclusions } from "./policy.ts";

function globSource(pattern: string, star: string): string {
  return pattern.replace(/\*\*\/|\*\*|\*|[.+?^${}()|[\]\\]/g, (token) => {
    if (token === "**/") return "(?:.*/)?";
    if (token === "**") return ".*";
    return token === "*" ? star : `\\${token}`;
  });
}

function anyMatch(
  patterns: string[] | undefined,
  toRegExp: (pattern: string) => RegExp,
  texts: () => string[],
): boolean {
  return (patterns ?? []).map(toRegExp).some((pattern) => texts().some((text) => pattern.test(text)));
}

export function isExcluded(facts: CallFacts, { tools, commands, paths }: Exclusions): boolean {
  const programs = (): string[] =>
    facts.commands
      .flatMap(parseShell)
      .flat()
      .map((words) => words.join(" "));
  return (
    anyMatch(
      tools,
      (tool) => new RegExp(`^${globSource(tool, ".*")}$`, "i"),
      () => facts.tools,
    ) ||
    anyMatch(
      commands,
      (command) => new RegExp(`^${globSource(command, ".*")}(?:\\s|$)`, "s"),
      () => [...facts.commands, ...programs()],
    ) ||
    anyMatch(
      paths,
      (path) => new RegExp(`(?:^|/)${globSource(path.replace(/^\.\/|\/$/g, ""), "[^/]*")}(?:/|$)`),
      () => facts.paths.map((path) => path.replaceAll("\\", "/")),
    )
  );
}
