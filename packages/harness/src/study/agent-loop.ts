import {
  type Effort,
  type Entry,
  type Message,
  type ModelAdapter,
  type ModelTurn,
  type Pruner,
  type ToolCall,
  type ToolResult,
  type ToolSpec,
} from "@freshcut/core";
import { textOf } from "@freshcut/core/internal";
import { sumOf } from "@freshcut/metrics/internal";
import { countTokens } from "@freshcut/providers";
import type { Evidence } from "./checkpoint.ts";
import { COMPACTION_REQUEST, callLine } from "./prompts.ts";
import { deltaOf } from "./sent-bytes.ts";

/** How long one call may take. A model at its highest effort thinks for minutes. */
export const PATIENCE_MS: number = 20 * 60_000;

/** A model that can hold a conversation. */
export type Conversant = Required<Pick<ModelAdapter, "model" | "converse">>;

export interface LoopSetting {
  /** Makes the adapter, with the `fetch` through which the bytes that it sends are seen. */
  connect(send: typeof fetch): Promise<Conversant>;
  instructions: string;
  effort: Effort;
  task: string;
  tools: readonly ToolSpec[];
  run(call: ToolCall): Promise<string>;
  /** Admits each output. Without one, outputs go on whole. */
  pruner?: Pruner;
  /** Changes what is sent for a call, for a control that must fail. */
  damage?: (text: string, call: ToolCall) => string;
  /** At this many tokens, run the stale pass if there is a pruner for it, and compact if the context is still over. */
  limit?: { tokens: number; stale?: Pruner };
  /** Once the model has answered the task, the user is away for `wait`, and then says `text`. */
  pause?: { wait(): Promise<void>; text: string };
  /** Stands between the adapter and the network. The bytes that are recorded are those that it sends. */
  wrap?(send: typeof fetch, evidence: Evidence): typeof fetch;
  maxRequests: number;
  /** Called before each request. It throws to stop the batch. */
  beforeRequest(soFar: Evidence): void;
}

/** One conversation of a model with its tools. Outputs take the admission path that the proxy uses. */
export class AgentLoop {
  readonly evidence: Evidence = { ms: 0, requests: [], receipts: [], calls: [], answer: "" };
  readonly #setting: LoopSetting;
  /** The context twice: as the model is sent it, and with the originals, as a pruner wants it. */
  #messages: Message[] = [];
  #entries: Entry[] = [];
  #wasRewritten = false;
  #wasPaused = false;
  #bodies = { before: "", latest: undefined as string | undefined };

  constructor(setting: LoopSetting) {
    this.#setting = setting;
    this.#restart([]);
    this.#wasRewritten = false;
  }

  async run(): Promise<void> {
    const { maxRequests, limit } = this.#setting;
    const send: typeof fetch = (input, init) => {
      this.#bodies.latest = typeof init?.body === "string" ? init.body : undefined;
      return fetch(input, init);
    };
    const model = await this.#setting.connect(this.#setting.wrap?.(send, this.evidence) ?? send);
    let { pause } = this.#setting;
    while (this.evidence.requests.length < maxRequests) {
      const turn = await this.#ask(model);
      this.evidence.answer = turn.text;
      if (turn.calls.length === 0) {
        if (!pause) return;
        await pause.wait();
        this.#resume(turn, pause.text);
        pause = undefined;
        continue;
      }
      const added = await this.#answerCalls(turn, model);
      const size = (turn.usage?.input ?? 0) + (turn.usage?.output ?? 0) + added;
      if (limit && size >= limit.tokens) await this.#shrink(model, size - limit.tokens, limit.stale);
    }
    this.evidence.error = `it was stopped after ${maxRequests} requests`;
  }

  async #ask(model: Conversant, compacts?: true): Promise<ModelTurn> {
    const { instructions, effort, tools } = this.#setting;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    this.#setting.beforeRequest(this.evidence);
    this.#bodies.latest = undefined;
    const turn = await model.converse({ instructions, effort, tools, signal, messages: [...this.#messages] });
    const { before, latest } = this.#bodies;
    const sent = latest === undefined ? undefined : deltaOf(before, latest);
    this.evidence.requests.push({
      model: model.model,
      usage: turn.usage,
      compacts,
      rewritten: this.#wasRewritten || undefined,
      afterPause: this.#wasPaused || undefined,
      sent,
    });
    this.#bodies.before = latest ?? before;
    this.#wasRewritten = false;
    this.#wasPaused = false;
    return turn;
  }

  #resume(turn: ModelTurn, text: string): void {
    this.#messages.push({ role: "model", turn }, { role: "user", text });
    this.#entries.push({ kind: "model", text: turn.text }, { kind: "user", text });
    this.#wasPaused = true;
  }

  /** Runs a turn's calls, and adds their admitted results to the context. Returns their size. */
  async #answerCalls(turn: ModelTurn, { model }: Conversant): Promise<number> {
    const { pruner, damage } = this.#setting;
    const results: (ToolResult & { call: ToolCall })[] = [];
    for (const call of turn.calls)
      results.push({ kind: "result", id: call.id, call, text: await this.#setting.run(call) });
    this.#entries.push(
      { kind: "model", text: turn.text },
      ...turn.calls.map((call): Entry => ({ kind: "call", call })),
      ...results,
    );
    const admitted = await pruner?.admitRequest({ entries: this.#entries, model });
    const decisions = admitted?.results.slice(-results.length);
    this.evidence.receipts.push(...(admitted?.receipts ?? []));

    this.#messages.push({ role: "model", turn });
    return sumOf(results.entries(), ([i, { call, text: original }]) => {
      const whole = decisions?.[i]?.decision.text ?? original;
      const text = damage?.(whole, call) ?? whole;
      this.#messages.push({ role: "tool", id: call.id, text });
      this.evidence.calls.push({
        id: call.id,
        tool: call.tool,
        input: call.input,
        sent: pruner ? text : undefined,
      });
      return countTokens(text);
    });
  }

  async #shrink(model: Conversant, excess: number, stale: Pruner | undefined): Promise<void> {
    const passed = await stale?.stalePass(this.#entries, { compactionFollows: true });
    if (passed && sumOf(passed.ledger, ({ savedTokens }) => savedTokens) > excess) {
      // Signed reasoning cannot follow edited text, so the stubbed history goes on as a plain transcript.
      const transcript = passed.entries
        .slice(1)
        .map((entry) => (entry.kind === "call" ? callLine(entry.call) : textOf(entry)));
      this.#restart([transcript.filter(Boolean).join("\n")]);
      this.#entries = passed.entries;
      return;
    }
    this.#messages.push({ role: "user", text: COMPACTION_REQUEST });
    this.#restart([(await this.#ask(model, true)).text]);
  }

  #restart(progress: string[]): void {
    const texts = [this.#setting.task, ...progress.map((text) => `So far:\n${text}`)];
    this.#messages = texts.map((text) => ({ role: "user", text }));
    this.#entries = texts.map((text) => ({ kind: "user", text }));
    this.#wasRewritten = true;
  }
}
