import { AGENTS, anyAgents } from "../agents/agents.ts";
import { REMINDER } from "../agents/claude-code.ts";
import type { Envelope } from "./envelope.ts";
import { unwrapJson } from "./json-envelope.ts";

const HEADERS = AGENTS.flatMap((agent) => Object.values(agent.headers ?? {})).map(({ pattern }) => pattern);
const FOOTER = anyAgents("footers");

/** A file of JSON may look like a command's result. Only Codex's own fields then show that it is one. */
const CODEX_RESULT = /"(?:chunk_id|wall_time_seconds|duration_seconds)":/;

/** Sets aside the client's envelope and notices, and finds the text inside JSON. */
export function unwrap(wire: string, isJsonFile: boolean = false): Envelope {
  const start = endOfHeaders(wire);
  const end = Math.max(start, startOfFooters(wire));
  const text = wire.slice(start, end);
  const inner: Envelope = (isJsonFile && !CODEX_RESULT.test(text) ? undefined : unwrapJson(text)) ?? {
    body: text,
    wrap: (body) => body,
  };
  const around = (middle: string): string => wire.slice(0, start) + middle + wire.slice(end);
  const { unescaped } = inner;
  return {
    body: inner.body,
    wrap: (body) => around(inner.wrap(body)),
    unescaped: unescaped && ((body) => around(unescaped(body))),
  };
}

function endOfHeaders(wire: string): number {
  let start = 0;
  for (const header of HEADERS) start += header.exec(wire.slice(start, start + 2000))?.[0].length ?? 0;
  return start;
}

/** Each pass finds a footer that starts on or before the last line that is left, so `end` always falls. */
function startOfFooters(wire: string): number {
  let end = wire.length;
  for (;;) {
    const lineEnd = beforeNewlines(wire, end);
    const lineStart = wire.lastIndexOf("\n", lineEnd - 1) + 1;
    const line = wire.slice(lineStart, lineEnd);
    let footerStart = FOOTER.test(line) ? lineStart : -1;
    if (line.endsWith(REMINDER.close)) footerStart = wire.lastIndexOf(`\n${REMINDER.open}`, lineStart - 1);
    if (footerStart <= 0) return end;
    end = beforeNewlines(wire, footerStart);
  }
}

function beforeNewlines(text: string, end: number): number {
  let at = end;
  while (text[at - 1] === "\n") at--;
  return at;
}
