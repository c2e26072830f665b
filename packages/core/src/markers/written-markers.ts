import { describeCall } from "../calls/describe-call.ts";
import { stringsIn, type ToolCall } from "../conversation.ts";
import { markersIn } from "./marker.ts";
import { notesIn } from "./notes.ts";

const WRITING_TOOL = /write|edit|append|insert|replace|save|(?:create|update|push)\w*file/i;
/** A redirection into a file, `tee`, or a script that writes. */
const WRITING_COMMAND = /(?<![=2-])>(?!&| ?\/dev\/null)|\btee\b|<<|write\w*\(/i;
/** `old_string`, `oldText` */
const REPLACED_TEXT = /^old/i;
const PATCH = /^(?:\*\*\* Update File|--- .*\n\+\+\+ )/m;
/** In a patch, a line that is removed or that is only context. */
const UNWRITTEN_LINE = /^[- ].*/gm;

function replacedTexts(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    REPLACED_TEXT.test(key) ? stringsIn(inner) : replacedTexts(inner),
  );
}

function ownLinesIn(texts: readonly string[]): string[] {
  return texts
    .map((text) => (PATCH.test(text) ? text.replace(UNWRITTEN_LINE, "") : text))
    .flatMap((text) => [...markersIn(text), ...notesIn(text)]);
}

/** The lines in Freshcut's own forms that a call would add to a file. One that it replaces is in the file already. */
export function writtenMarkers(call: ToolCall): string[] {
  const { actions, commands, paths } = describeCall(call);
  const writes =
    actions.includes("edit") ||
    commands.some((command) => WRITING_COMMAND.test(command)) ||
    (commands.length === 0 && paths.length > 0 && WRITING_TOOL.test(call.tool));
  if (!writes) return [];
  const replaced = new Set(ownLinesIn(replacedTexts(call.input)));
  return [...new Set(ownLinesIn(stringsIn(call.input)))].filter((line) => !replaced.has(line));
}
