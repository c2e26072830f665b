import { describeCall } from "../calls/describe-call.ts";
import { actionOfPipeline } from "../calls/programs.ts";
import { parseShell } from "../calls/shell.ts";
import type { ToolCall } from "../conversation.ts";
import { maskCredentials } from "../secrets/secrets.ts";
import { isExcluded } from "./exclusions.ts";
import type { Exclusions } from "./policy.ts";

const MAX_PATTERN_CHARS = 200;
const COMMAND_WORDS = 4;

/** `npm test`, from `cd app && npm test | tail`. Of a command that holds a credential, only the program's name. */
function startOf(command: string): string[] {
  const pipelines = parseShell(command);
  const [words = []] = pipelines.find((pipeline) => actionOfPipeline(pipeline)) ?? pipelines[0] ?? [];
  const program = words.slice(0, 1).join("");
  return maskCredentials(command) === command
    ? [words.slice(0, COMMAND_WORDS).join(" "), program]
    : [program];
}

/** With a star, a pattern would match more than its own text, and could be slow to match. */
function isQuotable(pattern: string): boolean {
  const isPlain = /^[^*\n]+$/.test(pattern) && pattern.isWellFormed();
  return isPlain && pattern.length <= MAX_PATTERN_CHARS && maskCredentials(pattern) === pattern;
}

/** A narrow `exclude` setting that matches a call: its command, or else its path, or else its tool. */
export function exclusionFor(call: ToolCall): Exclusions {
  const facts = describeCall(call);
  const commands = facts.commands.slice(0, 1).flatMap(startOf);
  const paths = facts.commands.length === 0 ? facts.paths.slice(0, 1) : [];
  const candidates: Exclusions[] = [
    ...commands.filter(isQuotable).map((command) => ({ commands: [command] })),
    ...paths.filter(isQuotable).map((path) => ({ paths: [path] })),
  ];
  return candidates.find((candidate) => isExcluded(facts, candidate)) ?? { tools: [call.tool] };
}
