import { describeCall } from "../calls/describe-call.ts";
import { subjectOf } from "../calls/subject-of.ts";
import type { ToolCall, ToolResult } from "../conversation.ts";
import { classify } from "../policy/classify.ts";
import { terminalCodes } from "../reducers/fold/terminal-codes.ts";
import { selectionStep } from "../reducers/select/render.ts";
import { isNote, note } from "../reducers/step.ts";
import { findSignals } from "../text/signals.ts";
import { unwrap } from "../text/unwrap.ts";

/** Some lines of what was sent for an output, which later pointers lead to. */
export interface NeededLines {
  sent: readonly string[];
  indexes: readonly number[];
}

/** What a sweep sends for an output: what it was and where it is, inside its envelope, with its notices and errors. */
export function stubText(result: ToolResult, call: ToolCall, route: string, needed?: NeededLines): string {
  const envelope = unwrap(result.text);
  const facts = describeCall(call);
  const source = terminalCodes.apply(envelope.body.split("\n"));
  const kind = classify(facts, source);
  const count = source.length - Number(source.at(-1) === "");
  const stub = (exception: string, lines: readonly string[]): string => {
    const what = `this old ${subjectOf(facts)} (${count} ${count === 1 ? "line" : "lines"})${exception}`;
    return envelope.wrap(
      [`[freshcut removed ${what}; original: ${route.replace(/[\r\n]+/g, " ")}]`, ...lines].join("\n"),
    );
  };
  if (needed) {
    const keep = new Set([...needed.indexes, ...findSignals(needed.sent, kind).essential]);
    return stub(", but for the lines that later outputs refer to", withGaps(needed.sent, keep));
  }

  const signals = findSignals(source, kind);
  if (signals.essential.length === 0) return stub("", []);
  const choice = { source, signals, keep: new Set(source.keys()), isNumbered: true };
  return stub(
    ", but for its errors and notices",
    selectionStep(choice, { name: "sweep", keep: [], isLog: false }).lines,
  );
}

/** The sent text may be folded, so its gaps cannot give the original's numbers. */
function withGaps(lines: readonly string[], keep: ReadonlySet<number>): string[] {
  const shown: string[] = [];
  lines.forEach((line, index) => {
    if (keep.has(index) && !isNote(line)) shown.push(line);
    else if (!isNote(shown.at(-1) ?? "")) shown.push(note("lines omitted"));
  });
  return shown;
}
