import { type CallFacts, describeCall } from "../../calls/describe-call.ts";
import type { Entry, ToolResult } from "../../conversation.ts";
import { unwrap } from "../../text/unwrap.ts";

const LABEL_CHARS = 70;

/** A text that the model can already see. */
export interface Passage {
  /** Stays the same while the text does. */
  key: string;
  /** The id of the result that holds it. Absent for text that the model wrote. */
  result?: string;
  /** How a pointer names it. */
  name: string;
  facts: CallFacts;
  /** Its lines as they were really sent. */
  lines(): string[];
}

/** What was sent for an earlier result. */
export type SentText = (result: ToolResult) => { id: string; text: string };

/** The passages in a conversation, oldest first. */
export function passagesIn(entries: readonly Entry[], sent: SentText): Passage[] {
  const nameOf = namer(entries);
  return entries.flatMap((entry): Passage[] => {
    if (entry.kind === "call") {
      const facts = describeCall(entry.call);
      return facts.written.map((text, i) => ({
        key: `${entry.call.id} ${i} ${text.length}`,
        name: nameOf(facts, true),
        facts,
        lines: () => text.split("\n"),
      }));
    }
    if (entry.kind !== "result" || !entry.call) return [];
    const facts = describeCall(entry.call);
    const { id, text } = sent(entry);
    return [
      { key: id, result: id, name: nameOf(facts, false), facts, lines: () => unwrap(text).body.split("\n") },
    ];
  });
}

/** Names a call by its file or command, and by which run of it this was where there are several. */
function namer(entries: readonly Entry[]): (facts: CallFacts, isWritten: boolean) => string {
  const runs = new Map<string, CallFacts[]>();
  const subjects = new Map<CallFacts, string>();
  for (const entry of entries) {
    if (entry.kind !== "call") continue;
    const facts = describeCall(entry.call);
    const subject = subjectOf(facts);
    subjects.set(facts, subject);
    if (!runs.get(subject)?.push(facts)) runs.set(subject, [facts]);
  }
  return (facts, isWritten) => {
    const subject = subjects.get(facts) ?? subjectOf(facts);
    const all = runs.get(subject) ?? [];
    const which = all.length > 1 ? `${ordinal(all.indexOf(facts) + 1)} ` : "";
    if (isWritten) return `your ${which}${subject}`;
    return facts.actions.includes("edit")
      ? `the result of your ${which}${subject}`
      : `the ${which}${subject}`;
  };
}

function subjectOf({ actions, commands, paths, tools, label }: CallFacts): string {
  const files = clip(paths.map((path) => path.split(/[\\/]/).slice(-2).join("/")).join(", "));
  if (actions.includes("edit") && files) return `edit of ${files}`;
  if (commands.length > 0)
    return `run of \`${clip(label.replace(/^cd \S+ && /, "").replace(/(?:\/[\w.@-]+){3,}(?=(?:\/[\w.@-]+){2})/g, "…"))}\``;
  if (actions.includes("read") && files) return `read of ${files}`;
  return `${clip(`${tools[0]} ${label}`)} call`;
}

function clip(text: string): string {
  const line = text.slice(0, 1000).replace(/\s+/g, " ").trim();
  const half = LABEL_CHARS / 2;
  return (line.length > LABEL_CHARS ? `${line.slice(0, half)}…${line.slice(-half)}` : line).toWellFormed();
}

function ordinal(n: number): string {
  const isTeen = Math.floor((n % 100) / 10) === 1;
  return `${n}${(!isTeen && ["th", "st", "nd", "rd"][n % 10]) || "th"}`;
}
