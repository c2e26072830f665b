import { UNESCAPED_HEADER, unwrapJson } from "./unwrap-json.ts";

/** A result, taken apart into the tool's own text and what the client put around it. */
export interface Envelope {
  /** The tool's own text. */
  body: string;
  /** Puts the envelope around another body. */
  wrap(body: string): string;
  /** The same, with a body that came inside JSON put below it as plain text. */
  unescaped?: (body: string) => string;
}

/** What clients write before an output. Several may follow each other. */
const HEADERS = [
  // Codex
  /^(?:(?:Chunk ID|Wall time|Exit code|Process (?:exited|running)|Original token count|Total output lines|Script \w+)\b.*\n)+Output:\n/,
  /^(?:Warning: truncated output \(.*\)\n)?Total output lines: \d+\n\n/,
  UNESCAPED_HEADER,
  // Claude Code
  /^Exit code -?\d+\n/,
  /^<persisted-output>\n.*\n\nPreview \(.*\):\n/,
  // opencode
  /^<path>.*<\/path>\n<type>\w+<\/type>\n<content>\n/,
  /^\.\.\.output truncated\.\.\.\n\nFull output saved to: .*\n\n/,
  // Gemini CLI
  /^Output too large\. Showing first .*\n/,
  /^<untrusted_context\b[^>\n]*>\n(?:Output: )?/,
  // mini-swe-agent
  /^<returncode>-?\d+<\/returncode>\n(?:<output>\n)?/,
];

/** The last lines that clients write after an output. */
const FOOTER =
  /^(?:<\/(?:persisted-output|content|untrusted_context|output)>|\((?:End of file|Showing lines|Output capped).*\)|(?:Process Group PGID|Exit Code|Signal): \S+|Command exited with code -?\d+|\[(?:Showing lines|\d+ more lines) .*\]|Shell cwd was reset to .*)$/;

/** A file of JSON may look like a command's result. Only Codex's own fields then show that it is one. */
const CODEX_RESULT = /"(?:chunk_id|wall_time_seconds|duration_seconds)":/;

const [REMINDER_OPEN, REMINDER_CLOSE] = ["<system-reminder>", "</system-reminder>"];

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

function startOfFooters(wire: string): number {
  let end = wire.length;
  for (;;) {
    const lineEnd = beforeNewlines(wire, end);
    const lineStart = wire.lastIndexOf("\n", lineEnd - 1) + 1;
    const line = wire.slice(lineStart, lineEnd);
    let footerStart = FOOTER.test(line) ? lineStart : -1;
    if (line.endsWith(REMINDER_CLOSE)) footerStart = wire.lastIndexOf(`\n${REMINDER_OPEN}`, lineEnd);
    if (footerStart <= 0) return end;
    end = beforeNewlines(wire, footerStart);
  }
}

function beforeNewlines(text: string, end: number): number {
  let at = end;
  while (text[at - 1] === "\n") at--;
  return at;
}
