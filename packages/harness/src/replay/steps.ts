import { type Entry, type TokenCounter, textOf } from "@freshcut/core";
import { sumOf } from "@freshcut/metrics/internal";
import { countTokens } from "@freshcut/providers";
import { entriesUpTo, type RecordedRequest } from "../transcripts/transcript.ts";

/** A recorded request, laid out and measured as it was sent without Freshcut. */
export interface Step {
  prompt: Entry[];
  reply: Entry[];
  model?: string;
  followsCompaction: boolean;
  /** How many leading entries the request before had too. */
  sharedEntries: number;
  /** The system prompt and tool definitions, which transcripts leave out. */
  omittedTokens: number;
  /** The whole prompt. */
  tokens: number;
  outputTokens: number;
}

/** Counts tokens for one conversation, and counts no text twice. */
export class Scale {
  readonly #texts = new Map<string, number>();
  readonly #entries = new Map<Entry, number>();

  readonly ofText: TokenCounter = (text) => {
    const tokens = this.#texts.get(text) ?? countTokens(text);
    this.#texts.set(text, tokens);
    return tokens;
  };

  readonly of = (entry: Entry): number => {
    const tokens =
      this.#entries.get(entry) ??
      this.ofText(
        entry.kind === "call" ? JSON.stringify([entry.call.tool, entry.call.input]) : textOf(entry),
      );
    this.#entries.set(entry, tokens);
    return tokens;
  };
}

export function stepsOf(requests: readonly RecordedRequest[], scale: Scale): Step[] {
  const first = requests.find(({ usage }) => usage?.input);
  const omittedTokens = Math.max(
    0,
    (first?.usage?.input ?? 0) - sumOf(entriesUpTo(first?.reply.before), scale.of),
  );
  let before: Entry[] = [];
  return requests.map(({ reply, model, usage, followsCompaction }) => {
    const prompt = entriesUpTo(reply.before);
    const firstNew = prompt.findIndex((entry, index) => entry !== before[index]);
    before = prompt;
    return {
      prompt,
      reply: reply.entries,
      model,
      followsCompaction,
      sharedEntries: firstNew < 0 ? prompt.length : firstNew,
      omittedTokens,
      tokens: omittedTokens + sumOf(prompt, scale.of),
      // Claude Code may record a placeholder that is smaller than the visible reply.
      outputTokens: Math.max(usage?.output ?? 0, sumOf(reply.entries, scale.of)),
    };
  });
}

/** Splits a branch at its compactions. */
export function betweenCompactions<Item extends Pick<Step, "followsCompaction">>(
  steps: readonly Item[],
): Item[][] {
  const stretches: Item[][] = [];
  for (const step of steps) {
    if (step.followsCompaction || stretches.length === 0) stretches.push([]);
    stretches.at(-1)?.push(step);
  }
  return stretches;
}
