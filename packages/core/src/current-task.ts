import { REMINDER } from "./agents/claude-code.ts";
import { type Entry, textOf } from "./conversation.ts";

/** What the user last asked for, without the reminders that clients send in the user's name. */
export function currentTask(entries: readonly Entry[]): string {
  const asked = entries.findLast((entry) => entry.kind === "user" && !entry.text.startsWith(REMINDER.open));
  return asked ? textOf(asked) : "";
}
