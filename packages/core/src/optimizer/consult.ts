import type { Work } from "../admission/decide.ts";
import type { Draft } from "../admission/draft.ts";
import type { Chosen } from "../admission/select-steps.ts";
import type { Setup } from "../admission/setup.ts";
import type { Turn } from "../admission/turn.ts";
import { currentTask, textOf } from "../conversation.ts";
import { messageOf } from "../errors.ts";
import { randomId, sha256 } from "../identity.ts";
import type { Attempt } from "../records/attempt.ts";
import type { Completion } from "./adapter.ts";
import type { ModelLine } from "./model-line.ts";
import { MODES } from "./modes.ts";
import { kindsOfferedTo, type Optimizer } from "./optimizer.ts";
import { promptFor } from "./prompt.ts";

const CHARS_PER_TOKEN = 4;
const KEPT_REPLY_CHARS = 100_000;
const KEPT_PROBLEMS = 10;

/** An output that is worth a call, with its prompt. */
export interface Question {
  work: Work;
  draft: Draft;
  chosen: Chosen;
  input: string;
  promptTokens: number;
}

/** Notes on an output that the optimizer could not be used. It goes on as the local reducers left it. */
export function giveUp(work: Work, error: unknown): undefined {
  work.failures = [...(work.failures ?? []), { step: "optimizer", problem: messageOf(error) }];
}

/** The question for an output, unless the policy, its size or the estimate rules one out. */
export async function questionFor(
  work: Work,
  turn: Turn,
  setup: Setup,
  optimizer: Optimizer,
): Promise<Question | undefined> {
  const { draft, chosen } = work;
  if (!chosen || draft?.subject.marker === undefined || draft.tokens < setup.policy.floorTokens)
    return undefined;
  if (!kindsOfferedTo(optimizer).includes(draft.subject.kind)) return undefined;

  const { entries, model: mainModel } = turn.request;
  const { adapter, mode, effort, instructions, maxTokens, estimate } = optimizer;
  const input = promptFor({ task: currentTask(entries), call: draft.subject.call }, MODES[mode].show(chosen));
  const promptTokens = setup.countTokens(instructions) + setup.countTokens(input);
  const contextTokens = Math.round(
    entries.reduce((sum, entry) => sum + textOf(entry).length, 0) / CHARS_PER_TOKEN,
  );
  work.forecast =
    promptTokens > maxTokens
      ? { pays: false, reason: "too large for the optimizer", figures: { promptTokens, maxTokens } }
      : await estimate?.({
          tokens: draft.tokens,
          promptTokens,
          contextTokens,
          mainModel,
          model: adapter.model,
          mode,
          effort,
        });
  return work.forecast?.pays === false ? undefined : { work, draft, chosen, input, promptTokens };
}

/** Asks one question, and offers the answer to the draft. The attempt is saved before the call and after it. */
export async function consult(
  question: Question,
  turn: Turn,
  { store }: Setup,
  line: ModelLine,
  signal: AbortSignal,
): Promise<void> {
  const { work, draft, input } = question;
  const { adapter, mode, effort, instructions } = line.optimizer;
  const started: Attempt = {
    v: 1,
    id: randomId(),
    at: Date.now(),
    conversation: turn.conversation,
    receipt: work.slot.id,
    model: adapter.model,
    mode,
    effort,
    instructionsHash: sha256(instructions),
    status: "started",
    offeredTokens: draft.tokens,
    savedTokens: 0,
    problems: [],
  };
  const ending = await line.call({ input, schema: MODES[mode].schema }, signal, () => {
    started.at = Date.now();
    return store.save("attempts", started);
  });
  const latencyMs = Date.now() - started.at;
  const { status, problems } =
    "text" in ending ? judge(ending, question, mode) : { ...ending, problems: [ending.problem] };
  const attempt: Attempt = {
    ...started,
    ...("text" in ending && { usage: ending.usage, reply: ending.text.slice(0, KEPT_REPLY_CHARS) }),
    status,
    latencyMs,
    savedTokens: started.offeredTokens - draft.tokens,
    problems: problems.slice(0, KEPT_PROBLEMS),
  };
  work.attempts = [attempt];
  await store.save("attempts", attempt);
}

function judge(
  { text, usage }: Completion,
  { draft, chosen, promptTokens }: Question,
  mode: Optimizer["mode"],
): Pick<Attempt, "status" | "problems"> {
  // Ollama cuts a long prompt without a word. No tokenizer is this much thriftier than ours.
  if (usage?.input && usage.input < promptTokens * 0.6) {
    return {
      status: "rejected",
      problems: [`cut: the server read ${usage.input} of about ${promptTokens} tokens`],
    };
  }
  try {
    const reading = MODES[mode].read(text, chosen, draft.subject.kind);
    if (!("step" in reading)) return reading;
    const { taken, problems } = draft.offer(reading.step);
    if (taken) return { status: "admitted", problems };
    return { status: "rejected", problems: problems.length > 0 ? problems : ["size: it is not smaller"] };
  } catch (error) {
    return { status: "rejected", problems: [messageOf(error)] };
  }
}
