import { identityOf } from "../cache/prompt-print.ts";
import { type Entry, freshFrom } from "../conversation.ts";
import { isFromUser } from "../current-task.ts";
import { isUniqueCallId, shortHash } from "../identity.ts";
import type { History } from "./history.ts";

/** A user's message that a sweep can belong to. */
export interface UserTurn {
  /** A sweep's id. Stores are keyed by it, so it can never change. */
  id: string;
  /** Its place among the entries. */
  index: number;
}

/**
 * The user's messages among `said`, the entries that follow a result. Each is named by that result and by all that was
 * said since, so a request has a turn's id only if it descends from that turn, whatever a client did to the messages before.
 */
export function turnsAfter(resultId: string, said: readonly Entry[]): UserTurn[] {
  const turns: UserTurn[] = [];
  let name = `sweep ${resultId}`;
  said.forEach((entry, index) => {
    name += identityOf(entry);
    if (!isFromUser(entry)) return;
    name = shortHash(name);
    turns.push({ id: name, index });
  });
  return turns;
}

/** A history's user turns. A result with a short call id starts none, since another conversation may share it. */
export function userTurns({ entries, results }: History): UserTurn[] {
  return results.flatMap(({ id, index, result }, i) => {
    const said = isUniqueCallId(result.id) ? entries.slice(index + 1, results[i + 1]?.index) : [];
    return turnsAfter(id, said).map((turn) => ({ id: turn.id, index: index + 1 + turn.index }));
  });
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
