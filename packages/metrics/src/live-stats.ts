import { setImmediate as letOthersRun } from "node:timers/promises";
import { eachRecord, type Query, type Store } from "@freshcut/core";
import { LiveTally } from "./live-tally.ts";
import type { Prices } from "./prices.ts";

const RECORDS_AT_A_TIME = 1000;

/** A store's records, summed. */
export interface LiveStats {
  /** All of them. */
  total: LiveTally;
  /** By day in UTC, oldest first. */
  days: { day: string; tally: LiveTally }[];
  /** By conversation, the latest first. */
  conversations: { id: string; lastAt: number; model?: string; tally: LiveTally }[];
}

/** Sums a store's requests and optimizer calls. It pauses between pages, so that a proxy's streams keep flowing. */
export async function liveStats(
  store: Store,
  prices: Prices,
  filter: Pick<Query, "conversation" | "since"> = {},
): Promise<LiveStats> {
  const total = new LiveTally(prices);
  const days = new Map<string, LiveStats["days"][number]>();
  const conversations = new Map<string, LiveStats["conversations"][number]>();

  function talliesFor(at: number, id: string, model?: string): LiveTally[] {
    const day = new Date(at).toISOString().slice(0, 10);
    const ofDay = days.get(day) ?? { day, tally: new LiveTally(prices) };
    const own = conversations.get(id) ?? { id, lastAt: at, model, tally: new LiveTally(prices) };
    days.set(day, ofDay);
    conversations.set(id, own);
    return [total, ofDay.tally, own.tally];
  }

  let count = 0;
  for await (const request of eachRecord(store, "requests", filter)) {
    for (const tally of talliesFor(request.at, request.conversation, request.model))
      tally.addRequest(request);
    if (++count % RECORDS_AT_A_TIME === 0) await letOthersRun();
  }
  for await (const attempt of eachRecord(store, "attempts", filter)) {
    for (const tally of talliesFor(attempt.at, attempt.conversation)) tally.addAttempt(attempt);
  }
  return {
    total,
    days: [...days.values()].sort((a, b) => a.day.localeCompare(b.day)),
    conversations: [...conversations.values()],
  };
}
