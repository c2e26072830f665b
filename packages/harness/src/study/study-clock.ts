import { setTimeout as sleep } from "node:timers/promises";
import { type Clock } from "@freshcut/core";
import { systemClock } from "@freshcut/core/internal";

/** The time in which a study's pauses pass. */
export interface StudyClock extends Clock {
  /** Resolves once `ms` have passed. */
  wait(ms: number): Promise<void>;
}

export const realTime: StudyClock = { ...systemClock, wait: (ms) => sleep(ms) };
