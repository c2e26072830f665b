import { unescapeString } from "../calls/script-literals.ts";
import { UNESCAPED_BELOW } from "../markers/notes.ts";
import type { Envelope } from "./envelope.ts";

/** Stands between the outputs of several commands in one result. It is a notice, so every method keeps it. */
export const DIVIDER = "[next output of this call]";

const MAX_HEADER_CHARS = 800;

const COMMAND_RESULT = /"(?:exit_code|chunk_id|exitCode|returncode)":/;
const MCP_RESULT = /^\{"content":\[\{"type":"text"/;

/**
 * Finds the text in a one-line JSON result, as Codex's code mode sends it. This scans and does not parse,
 * because Codex cuts long results in the middle of the string.
 */
export function unwrapJson(text: string): Envelope | undefined {
  if (!/^[[{]/.test(text) || text.trimEnd().includes("\n")) return undefined;
  const key = MCP_RESULT.test(text)
    ? /"text": ?"/g
    : COMMAND_RESULT.test(text) && /"(?:output|stdout|stderr)": ?"/g;
  if (!key) return undefined;

  const between: string[] = [];
  const escaped: string[] = [];
  let position = 0;
  while (key.test(text)) {
    const end = endOfString(text, key.lastIndex);
    if (end > key.lastIndex) {
      between.push(text.slice(position, key.lastIndex));
      escaped.push(text.slice(key.lastIndex, end));
      position = end;
    }
    key.lastIndex = end;
  }
  const bodies = escaped.map(unescapeString);
  if (bodies.length === 0 || bodies.some((body) => body.includes(DIVIDER))) return undefined;

  const header = between.map((part) => part + UNESCAPED_BELOW).join("") + text.slice(position).trimEnd();
  return {
    body: bodies.join(`\n${DIVIDER}\n`),
    unescaped: header.length < MAX_HEADER_CHARS ? (body) => `${header}\n${body}` : undefined,
    wrap(body) {
      const parts = body.split(new RegExp(`\n?${DIVIDER.replace(/[[\]]/g, "\\$&")}\n?`));
      if (parts.length !== bodies.length) throw new Error("the outputs of this call were run together");
      const strings = parts.map((part, i) =>
        part === bodies[i] ? escaped[i] : JSON.stringify(part).slice(1, -1),
      );
      return strings.map((string, i) => `${between[i]}${string}`).join("") + text.slice(position);
    },
  };
}

function endOfString(text: string, start: number): number {
  let at = start;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return Math.min(at, text.length);
}
