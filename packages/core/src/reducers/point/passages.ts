import { type CallFacts, describeCall } from "../../calls/describe-call.ts";
import { subjectOf } from "../../calls/subject-of.ts";
import { type Entry, stringsIn, type ToolCall, type ToolResult } from "../../conversation.ts";
import { callNumbers, numberedKey, writtenKey } from "../../history/lost-pointers.ts";
import { memoize } from "../../memoize.ts";
import { linesWithin } from "../../text/size.ts";
import { unwrap } from "../../text/unwrap.ts";

/** A text that the model can already see. */
export interface Passage {
  /** Stays the same while the text does. */
  key: string;
  /** The id of the result that holds it. Absent for text that the model wrote. */
  result?: string;
  /** The call that wrote it, or that it answers. */
  call: ToolCall;
  /** How a pointer names it. */
  name(): string;
  /** What a decision stores, so that a later request can tell whether that name still leads here. */
  target(): string;
  /** Its lines as they were really sent. */
  lines(): string[];
}

/** What was sent for an earlier result. */
export type SentText = (result: ToolResult) => { id: string; text: string };

/** The texts that a call wrote. A call with no line break in it wrote none worth a pointer. */
const writtenBy = memoize((call: ToolCall): readonly string[] =>
  stringsIn(call.input).some((text) => /\n|\\n/.test(text)) ? describeCall(call).written : [],
);

/** The passages in a conversation, oldest first. */
export function passagesIn(entries: readonly Entry[], sent: SentText): Passage[] {
  // Most outputs get no pointer, so most calls need never be described.
  let names: ReturnType<typeof namer> | undefined;
  const nameOf = (call: ToolCall, isWritten: boolean): string =>
    (names ??= namer(entries)).nameOf(describeCall(call), isWritten);
  const targetOf = (call: ToolCall, key: string): string =>
    (names ??= namer(entries)).runOf(describeCall(call)) > 1
      ? numberedKey(key, callNumbers(entries).get(call.id))
      : key;
  const passages: Passage[] = [];
  for (const entry of entries) {
    const call = "call" in entry ? entry.call : undefined;
    if (!call) continue;
    if (entry.kind === "result") {
      const { id, text } = sent(entry);
      passages.push({
        key: id,
        result: id,
        call,
        name: () => nameOf(call, false),
        target: () => targetOf(call, id),
        lines: () => linesWithin(unwrap(text).body),
      });
    } else {
      writtenBy(call).forEach((text, i) => {
        passages.push({
          key: writtenKey(call, i, text),
          call,
          name: () => nameOf(call, true),
          target: () => targetOf(call, writtenKey(call, i, text)),
          lines: () => linesWithin(text),
        });
      });
    }
  }
  return passages;
}

interface Namer {
  /** Which run of its file or command a call is, from 1. */
  runOf(facts: CallFacts): number;
  nameOf(facts: CallFacts, isWritten: boolean): string;
}

/** Names a call by its file or command, and by which run of it this was where there are several. */
function namer(entries: readonly Entry[]): Namer {
  const runs = new Map<string, CallFacts[]>();
  const subjects = new Map<CallFacts, string>();
  for (const entry of entries) {
    if (entry.kind !== "call") continue;
    const facts = describeCall(entry.call);
    const subject = subjectOf(facts);
    subjects.set(facts, subject);
    if (!runs.get(subject)?.push(facts)) runs.set(subject, [facts]);
  }
  const runOf = (facts: CallFacts): number => (runs.get(subjects.get(facts) ?? "")?.indexOf(facts) ?? -1) + 1;
  const nameOf = (facts: CallFacts, isWritten: boolean): string => {
    const subject = subjects.get(facts) ?? subjectOf(facts);
    const all = runs.get(subject) ?? [];
    const which = all.length > 1 ? `${ordinal(runOf(facts))} ` : "";
    if (isWritten) return `your ${which}${subject}`;
    return facts.actions.includes("edit")
      ? `the result of your ${which}${subject}`
      : `the ${which}${subject}`;
  };
  return { runOf, nameOf };
}

function ordinal(n: number): string {
  const isTeen = Math.floor((n % 100) / 10) === 1;
  return `${n}${(!isTeen && ["th", "st", "nd", "rd"][n % 10]) || "th"}`;
}
