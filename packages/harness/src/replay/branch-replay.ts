import { type Attempt, type Entry, type Pruner, type Receipt, savedTokensOf, textOf } from "@freshcut/core";
import { costOf, type Prices } from "@freshcut/metrics";
import { perToken } from "@freshcut/metrics/internal";
import { billFor, weightsFor } from "./bill.ts";
import { type Need, readable } from "./needs.ts";
import { noSavings, type Savings } from "./savings.ts";
import { betweenCompactions, type Scale, type Step, untallied } from "./steps.ts";
import { addInto, bump, triggersOf } from "./tally.ts";

/** What the agent writes to ask for an original. */
const RECOVERY_CALL_TOKENS = 100;

function sizeClassOf(tokens: number): string {
  if (tokens < 200) return "under 200 tokens";
  if (tokens < 1000) return "200 to 999 tokens";
  return tokens < 5000 ? "1,000 to 4,999 tokens" : "5,000 tokens or more";
}

function ageClassOf(requests: number): string {
  if (requests < 1) return "first request";
  if (requests < 10) return "next 9 requests";
  return requests < 50 ? "10 to 49 requests old" : "50 or more requests old";
}

/** What became of one result. */
interface Fate {
  receipt: Receipt;
  /** Absent if it went on whole. */
  sent?: string;
  firstRequest: number;
  isRecovered?: boolean;
  hasLostTarget?: boolean;
}

export interface Setting {
  pruner: Pruner;
  scale: Scale;
  prices: Prices;
  contextLimit: number;
  withoutPointers: boolean;
}

/** Sends one branch through the real admission path, a request at a time, and keeps both bills. */
class BranchReplay {
  readonly savings: Savings = noSavings();
  readonly #setting: Setting;
  readonly #fates = new Map<Entry, Fate>();
  /** The ids of the results in the latest prompt. */
  readonly #present = new Set<string>();

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** Returns the size of the prompt with pruning. */
  async send(step: Step, needs: readonly Need[]): Promise<number> {
    await this.#admit(step);
    const size = this.#charge(step);
    this.#chargeMisses(step, needs, size);
    this.savings.counts.requests++;
    return size;
  }

  async #admit(step: Step): Promise<void> {
    const { prompt, model, onlyGrew, sharedEntries } = step;
    const { pruner, withoutPointers } = this.#setting;
    const { counts } = this.savings;
    const { results, receipts } = await pruner.admitRequest({ entries: prompt, model, withoutPointers });
    const present = this.#present;
    if (!onlyGrew) present.clear();
    for (const { index, decision } of results) {
      if (onlyGrew && index < sharedEntries) continue;
      present.add(decision.id);
      const entry = prompt[index];
      if (!entry || this.#fates.has(entry)) continue;
      const receipt = await pruner.store.get("receipts", decision.id);
      if (receipt)
        this.#fates.set(entry, { receipt, sent: decision.text ?? undefined, firstRequest: counts.requests });
      counts.outputs++;
      if (decision.text !== null) counts.shortened++;
    }
    for (const attempt of receipts.flatMap(({ attempts }) => attempts)) this.#chargeOptimizer(attempt, model);

    for (const fate of untallied(step).flatMap((entry) => this.#fates.get(entry) ?? [])) {
      if (fate.hasLostTarget || fate.receipt.pointsAt.every((id) => present.has(id))) continue;
      fate.hasLostTarget = true;
      counts.danglingPointers++;
    }
  }

  #charge({ prompt, model, sharedEntries, omittedTokens, outputTokens }: Step): number {
    const { savings } = this;
    const weights = weightsFor(model);
    const start = savings.counts.requests === 0 ? "written" : "cached";
    const plain = { cached: 0, written: 0, output: outputTokens, [start]: omittedTokens };
    const pruned = { ...plain };
    bump(savings.rest.part, "prompt that transcripts omit", omittedTokens * weights[start]);
    bump(savings.rest.part, "replies", outputTokens * weights.output);

    prompt.forEach((entry, index) => {
      const state = index < sharedEntries ? "cached" : "written";
      const tokens = this.#setting.scale.of(entry);
      const fate = this.#fates.get(entry);
      plain[state] += tokens;
      pruned[state] += fate ? this.#chargeResult(fate, tokens, weights[state]) : tokens;
      if (!fate)
        bump(
          savings.rest.part,
          entry.kind === "call" || entry.kind === "model" ? "earlier replies" : "user and system text",
          tokens * weights[state],
        );
    });
    addInto(savings.without, billFor(plain, model, this.#setting.prices));
    addInto(savings.with, billFor(pruned, model, this.#setting.prices));
    return pruned.cached + pruned.written;
  }

  /** Returns the tokens that a result takes with pruning. */
  #chargeResult(fate: Fate, tokens: number, weight: number): number {
    const { savings } = this;
    const { receipt } = fate;
    const sent = tokens - savedTokensOf(receipt);
    const age = savings.counts.requests - fate.firstRequest;
    savings.ceilingUnits += tokens * weight;
    for (const { method, savedTokens } of receipt.steps) bump(savings.byMethod, method, savedTokens * weight);
    bump(savings.rest.part, "tool outputs", sent * weight);
    bump(savings.rest.kind, receipt.kind ?? "unknown", sent * weight);
    bump(savings.rest.size, sizeClassOf(tokens), sent * weight);
    bump(savings.rest.age, ageClassOf(age), sent * weight);
    bump(
      savings.rest.reason,
      receipt.status === "kept" ? receipt.reason : "left after shortening",
      sent * weight,
    );
    if (!fate.isRecovered) return sent;
    this.#blame(fate, tokens * weight);
    return sent + tokens;
  }

  /** A miss costs one more request, and the whole original from then on. */
  #chargeMisses({ prompt, model }: Step, needs: readonly Need[], size: number): void {
    let cached = size;
    for (const { quote, holders } of needs) {
      const fates = holders.map((holder) => this.#fates.get(holder));
      const mayHide = (fate?: Fate): boolean =>
        !fate?.isRecovered && Boolean(fate?.receipt.steps.some(({ method }) => method !== "fold"));
      const shows = (entry: Entry): boolean =>
        readable(this.#fates.get(entry)?.sent ?? textOf(entry)).includes(quote);
      const fate = fates.at(-1);
      if (!fate || !fates.every(mayHide) || holders.some(shows) || prompt.some(shows)) continue;

      const recovery = {
        cached,
        written: fate.receipt.source.tokens ?? 0,
        output: cached > 0 ? RECOVERY_CALL_TOKENS : 0,
      };
      const bill = billFor(recovery, model, this.#setting.prices);
      addInto(this.savings.with, bill);
      this.#blame(fate, bill.units);
      fate.isRecovered = true;
      this.savings.counts.misses++;
      // The misses of one request are recovered together.
      cached = 0;
    }
  }

  /** Charges a recovery to the boldest method that was used. */
  #blame({ receipt }: Fate, units: number): void {
    const method =
      ["summarize", "select"].find((bold) => receipt.steps.some((step) => step.method === bold)) ?? "point";
    bump(this.savings.byMethod, method, -units);
    this.savings.recoveryUnits += units;
  }

  /** Where either price is unknown, the optimizer's tokens are charged as the main model's. */
  #chargeOptimizer({ model, usage, mode }: Attempt, mainModel: string | undefined): void {
    if (!usage) return;
    const { prices } = this.#setting;
    const [usd, main] = [costOf(usage, prices(model, usage.input)) ?? Number.NaN, prices(mainModel)];
    const asMain = billFor(
      { cached: 0, written: usage.input ?? 0, output: usage.output ?? 0 },
      mainModel,
      prices,
    );
    const units = main?.input && !Number.isNaN(usd) ? usd / perToken(main).input : asMain.units;
    addInto(this.savings.with, { tokens: asMain.tokens, peakContext: 0, units, usd });
    bump(this.savings.byMethod, mode, -units);
    this.savings.optimizerUnits += units;
  }
}

export async function savingsOf(
  steps: readonly Step[],
  needs: readonly Need[][],
  setting: Setting,
): Promise<Savings> {
  const replay = new BranchReplay(setting);
  const sized: (Step & { pruned: number })[] = [];
  for (const [i, step] of steps.entries())
    sized.push({ ...step, pruned: await replay.send(step, needs[i] ?? []) });
  for (const stretch of betweenCompactions(sized)) {
    addInto(
      replay.savings.triggers,
      triggersOf(
        stretch.map(({ tokens }) => tokens),
        stretch.map(({ pruned }) => pruned),
        setting.contextLimit,
      ),
    );
  }
  return replay.savings;
}
