import { anyAgents } from "../agents/agents.ts";
import { DIVIDER } from "./json-envelope.ts";

/** Patterns look this far into a line, which bounds their cost on a very long one. */
export const SEEN_CHARS = 2000;

const NOTICE = anyAgents("notices", "i");
const INLINE_NOTICE = anyAgents("inlineNotices");

/** Whether a line is the client speaking, not the tool. */
export function isNotice(line: string): boolean {
  return line === DIVIDER || INLINE_NOTICE.test(line) || NOTICE.test(line.slice(0, SEEN_CHARS));
}

/** The part of an essential line that must survive: a notice inside it, or else all of it. */
export function essenceOf(line: string): string {
  return INLINE_NOTICE.exec(line)?.[0] ?? line;
}
