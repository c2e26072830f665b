import type { History } from "../admission/history.ts";
import { identityOf } from "../cache/prompt-print.ts";
import { type Entry, freshFrom } from "../conversation.ts";
import { isFromUser } from "../current-task.ts";
import { isUniqueCallId, shortHash } from "../identity.ts";

/** A user's message that a sweep can belong to. */
export interface UserTurn {
  /** A sweep's id. Stores are keyed by it, so it can never change. */
  id: string;
  /** Its place among the entries. */
  index: number;
}

/**
 * The user's messages that come after a result. Each is named by that result and by all that was said since, so a
 * request has a turn's id only if it descends from that turn, whatever a client did to the messages before.
 */
export function userTurns({ entries, results }: History): UserTurn[] {
  const turns: UserTurn[] = [];
  results.forEach(({ id, index: start, result }, i) => {
    if (!isUniqueCallId(result.id)) return;
    let said = `sweep ${id}`;
    const end = results[i + 1]?.index ?? entries.length;
    entries.slice(start + 1, end).forEach((entry, offset) => {
      said += identityOf(entry);
      if (!isFromUser(entry)) return;
      said = shortHash(said);
      turns.push({ id: said, index: start + 1 + offset });
    });
  });
  return turns;
}

/** The turn that a request ends in, if the model has finished its work before it: no tool round is open. */
export function newTurn(entries: readonly Entry[], turns: readonly UserTurn[]): UserTurn | undefined {
  const firstFresh = freshFrom(entries);
  const isRoundOpen =
    entries[firstFresh - 1]?.kind === "call" ||
    entries.slice(firstFresh).some(({ kind }) => kind === "result");
  const last = turns.at(-1);
  return last && last.index >= firstFresh && !isRoundOpen ? last : undefined;
}
