import { REMINDER } from "./agents/claude-code.ts";
import { type Entry, textOf } from "./conversation.ts";

/** Whether an entry is the user's own, and not a reminder that a client sends in the user's name. */
export function isFromUser(entry: Entry): boolean {
  return entry.kind === "user" && !entry.text.startsWith(REMINDER.open);
}

/** What the user last asked for. */
export function currentTask(entries: readonly Entry[]): string {
  const asked = entries.findLast(isFromUser);
  return asked ? textOf(asked) : "";
}
