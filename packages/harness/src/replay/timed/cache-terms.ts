import { claudeCode } from "@freshcut/core/internal";
import { responsesFormat } from "@freshcut/providers/internal";
import type { Transcript } from "../../transcripts/transcript.ts";

const MINUTE = 60_000;
export const LONG_LIFETIME_MS: number = 60 * MINUTE;

/** `claude-opus-5-6`, `us.anthropic.claude-sonnet-4-5` */
const ANTHROPIC_MODEL = /claude/i;
/** `gpt-6.2-sol`, `openai/gpt-5.5` */
const OPENAI_MODEL = /(?:^|\/)gpt-\d/i;

/** Who sent a branch's requests, and how they were paid for. */
export interface Payer {
  agent: string;
  login: Transcript["login"];
  isSubAgent: boolean;
}

/** What a provider's cache offers to one request. */
export interface CacheTerms {
  /** Infinite where the provider names none. */
  lifetimeMs: number;
  /** The provider may keep a prompt for longer. */
  isMinimum?: boolean;
  /** Its writes are billed at the price of a long lifetime. */
  isLong: boolean;
  /** The agent has a setting that asks for an hour. */
  canLengthen: boolean;
  canPing: boolean;
  canSweep: boolean;
}

export const NO_CLOCK: CacheTerms = {
  lifetimeMs: Number.POSITIVE_INFINITY,
  isLong: false,
  canLengthen: false,
  canPing: false,
  canSweep: false,
};

export const isAnthropic = (model: string | undefined): boolean => ANTHROPIC_MODEL.test(model ?? "");

/** Earlier models may keep a prompt for a day, and the proxy neither pings nor sweeps them. */
function hasStatedLifetime(model: string): boolean {
  return responsesFormat.readRequest({ model, input: [] }, { path: "", headers: {} }).cache !== undefined;
}

/** The recorded model names the provider. The model that sets the prices says whether it is a current one. */
export function termsOf(
  { agent, login, isSubAgent }: Payer,
  { model, pricedAs = "", wroteLong }: { model?: string; pricedAs?: string; wroteLong?: boolean },
): CacheTerms {
  const canPing = login !== "subscription";
  if (isAnthropic(model ?? pricedAs)) {
    const isMainOfClaudeCode = agent === claudeCode.id && !isSubAgent;
    const isLong = wroteLong ?? (isMainOfClaudeCode && login === "subscription");
    const lifetimeMs = isLong ? LONG_LIFETIME_MS : 5 * MINUTE;
    return { lifetimeMs, isLong, canLengthen: isMainOfClaudeCode && !isLong, canPing, canSweep: true };
  }
  if (!OPENAI_MODEL.test(model ?? pricedAs)) return NO_CLOCK;
  // Priced as another provider's model, it has the cache of a current one.
  const isCurrent = !OPENAI_MODEL.test(pricedAs) || hasStatedLifetime(pricedAs);
  return {
    ...NO_CLOCK,
    lifetimeMs: 30 * MINUTE,
    isMinimum: true,
    canPing: canPing && isCurrent,
    canSweep: isCurrent,
  };
}
