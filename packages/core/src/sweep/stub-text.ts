import { describeCall } from "../calls/describe-call.ts";
import { subjectOf } from "../calls/subject-of.ts";
import type { ToolCall, ToolResult } from "../conversation.ts";
import { classify } from "../policy/classify.ts";
import { terminalCodes } from "../reducers/fold/terminal-codes.ts";
import { selectionStep } from "../reducers/select/render.ts";
import { findSignals } from "../text/signals.ts";
import { unwrap } from "../text/unwrap.ts";

/** What a sweep sends for an output: what it was and where it is, inside its envelope, with its notices and errors. */
export function stubText(result: ToolResult, call: ToolCall, route: string): string {
  const envelope = unwrap(result.text);
  const facts = describeCall(call);
  const source = terminalCodes.apply(envelope.body.split("\n"));
  const signals = findSignals(source, classify(facts, source));
  const count = source.length - Number(source.at(-1) === "");
  const what = `this old ${subjectOf(facts)} (${count} ${count === 1 ? "line" : "lines"})`;
  const where = `original: ${route.replace(/[\r\n]+/g, " ")}`;
  if (signals.essential.length === 0) return envelope.wrap(`[freshcut removed ${what}; ${where}]`);

  const choice = { source, signals, keep: new Set(source.keys()), isNumbered: true };
  const { lines } = selectionStep(choice, { name: "sweep", keep: [], isLog: false });
  return envelope.wrap(
    [`[freshcut removed ${what}, but for its errors and notices; ${where}]`, ...lines].join("\n"),
  );
}
