/** Providers cache no smaller prompt. */
const MIN_PROMPT_TOKENS = 1024;
const HOUR_MS = 3_600_000;
/** The most that one pause may waste, as a share of what the conversation is likely to have cost so far. */
const MAX_LOSS = 0.15;
/**
 * The chance that a pause which has outlasted the cache ends in the time that the nth ping buys: `first / n ** fall`.
 * A long pause tends to go on, and after half an hour the user has probably left.
 */
const RETURN_CHANCE = { short: { first: 0.3, fall: 1 }, long: { first: 0.15, fall: 2 } };
/** The share of a miss's cost that is left when it brings a sweep. */
const COST_WITH_SWEEP = 0.6;

/** A conversation whose last reply has just ended. */
export interface PingSituation {
  /** The size of the prompt that is in the cache. */
  promptTokens: number;
  /** How many of the model's replies that prompt holds. */
  replies: number;
  /** A reply that ended in a tool call will be continued. One that ended in an answer may be the last. */
  ending: "call" | "answer";
  /** Nobody comes back to a sub-agent that has answered. */
  isSubAgent: boolean;
  /** The price of reading a token from the cache, in any unit. */
  readPrice: number;
  /** The price of writing one, in the same unit. */
  writePrice: number;
  /** An expired cache is then a chance to sweep, which makes up for part of its cost. */
  isSweeping?: boolean;
  /** How long the cache lasts. Default: five minutes. */
  lifetimeMs?: number;
  /** The user's cap. Default: 12. */
  maxPings?: number;
}

/** How many pings in a row are expected to save more than they cost. */
export function plannedPings(situation: PingSituation): number {
  const { promptTokens, replies, ending, readPrice, writePrice, lifetimeMs = 0, maxPings = 12 } = situation;
  if (promptTokens < MIN_PROMPT_TOKENS || lifetimeMs > HOUR_MS) return 0;
  if (ending === "answer" && situation.isSubAgent) return 0;

  const { first, fall } = RETURN_CHANCE[lifetimeMs >= HOUR_MS / 2 ? "long" : "short"];
  const missPrice = (writePrice - readPrice) * (situation.isSweeping ? COST_WITH_SWEEP : 1);
  // A call that is still running soon ends, which is worth one more. One that waits for approval waits for the user, as an answer does.
  const isRunning = ending === "call" && missPrice > readPrice;
  const worthSending = ((first * Math.max(0, missPrice)) / readPrice) ** (1 / fall) + Number(isRunning);
  // So far, the prompt was written once, and on average half of it was read for each reply.
  const affordable = Math.max(1, (MAX_LOSS * (writePrice + (readPrice * replies) / 2)) / readPrice);
  return Math.max(0, Math.floor(Math.min(worthSending, affordable, maxPings)) || 0);
}

/** The time from the start of a request or a ping to the next ping. */
export function pingDelayMs(lifetimeMs: number): number {
  return lifetimeMs * 0.9;
}
