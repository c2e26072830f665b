import assert from "node:assert/strict";
import type { CompletionRequest, Message, ModelAdapter, ToolCall } from "@freshcut/core";
import type { ConformanceCase } from "@freshcut/core/conformance";
import { assertCounts } from "./counts.ts";

/** How the kit writes your API's replies. Each reports 100 prompt tokens, 60 of them from the cache if the API counts those, and 7 output tokens. */
export interface AdapterSamples {
  /** A reply to `complete` in which the model says `text`. */
  completion(text: string): Response;
  /** A reply to `converse` in which the model makes `call`. Needed if the adapter has that method. */
  toolCall?(call: ToolCall): Response;
}

const TEXT = '{"answer":"北京 \\"quoted\\"\\n"}';
const SCHEMA = {
  type: "object",
  properties: { answer: { type: "string" } },
  required: ["answer"],
  additionalProperties: false,
};
const CALL: ToolCall = { id: "call_conformance_1", tool: "look", input: { answer: "here" } };

function assertHolds(body: string | undefined, ...texts: string[]): void {
  for (const text of texts) assert.ok(body?.includes(text), `the request does not hold "${text}"`);
}

const beforeReply = (cancel: () => never): Response => cancel();
const duringReply = (cancel: () => never): Response =>
  new Response(new ReadableStream({ pull: cancel }, { highWaterMark: 0 }));

/** The tests for a {@link ModelAdapter}. `make` must send every request through the `fetch` that it is given. */
export function adapterConformance(
  make: (fetch: typeof globalThis.fetch) => ModelAdapter,
  samples: AdapterSamples,
): ConformanceCase[] {
  function answering(answer: (signal: AbortSignal) => Response | Promise<Response>): {
    adapter: ModelAdapter;
    sent: string[];
  } {
    const sent: string[] = [];
    const adapter = make(async (input, init) => {
      const request = new Request(input, init);
      sent.push(await request.text());
      return answer(init?.signal ?? request.signal);
    });
    return { adapter, sent };
  }
  const question = (signal: AbortSignal = new AbortController().signal): CompletionRequest => ({
    instructions: "The instructions.",
    input: "The input.",
    schema: SCHEMA,
    effort: "low",
    signal,
    onActivity() {},
  });

  type Ask = (adapter: ModelAdapter, signal?: AbortSignal) => Promise<unknown>;
  const complete: Ask = (adapter, signal) => adapter.complete(question(signal));
  const converse: Ask = async (adapter, signal) =>
    adapter.converse?.({ ...question(signal), tools: [], messages: [{ role: "user", text: "The task." }] });

  async function rejectsWithStatus(ask: Ask): Promise<void> {
    const { adapter } = answering(() =>
      Response.json({ error: { message: "No such model." } }, { status: 404 }),
    );
    await assert.rejects(ask(adapter), { status: 404 });
  }

  /** `answer` chooses the moment at which the caller cancels. */
  async function passesOnSignal(ask: Ask, answer: (cancel: () => never) => Response): Promise<void> {
    const caller = new AbortController();
    let wasPassedOn = false;
    const { adapter } = answering((signal) =>
      answer(() => {
        caller.abort();
        wasPassedOn = signal.aborted;
        throw caller.signal.reason;
      }),
    );
    await assert.rejects(ask(adapter, caller.signal));
    assert.ok(wasPassedOn, "the request's signal did not fire");
  }

  const cases: Record<string, () => Promise<void>> = {
    async "sends the question, and returns the text and usage"() {
      const { adapter, sent } = answering(() => samples.completion(TEXT));
      const { text, usage } = await adapter.complete(question());
      assertHolds(sent[0], "The instructions.", "The input.", "answer");
      assert.equal(text, TEXT);
      assertCounts(usage, await samples.completion(TEXT).text());
    },
    "rejects with the provider's status": () => rejectsWithStatus(complete),
    "passes on the signal that cancels it": () => passesOnSignal(complete, beforeReply),
  };

  async function holdsConversation(): Promise<void> {
    const answer = (): Response => samples.toolCall?.(CALL) ?? assert.fail("give a toolCall sample");
    const { adapter, sent } = answering(answer);
    const sample = await answer().text();
    const ids = sample.includes(CALL.id) ? [CALL.id] : [];
    const request = {
      ...question(),
      tools: [{ name: "look", description: "Looks around.", parameters: SCHEMA }],
    };
    const messages: Message[] = [{ role: "user", text: "The task." }];
    const turn = (await adapter.converse?.({ ...request, messages })) ?? assert.fail("no turn");
    assert.deepEqual(
      turn.calls.map(({ id, tool, input }) => ({ id: ids.length > 0 ? id : CALL.id, tool, input })),
      [CALL],
    );
    assertCounts(turn.usage, sample);
    messages.push(
      { role: "model", turn },
      { role: "tool", id: turn.calls[0]?.id ?? "", text: "The result." },
    );
    await adapter.converse?.({ ...request, messages });
    assertHolds(sent[1], "The instructions.", "Looks around.", "The task.", ...ids, "here", "The result.");
  }
  const converses = answering(() => samples.completion("")).adapter.converse !== undefined;
  cases["can be cancelled while the reply arrives"] = () => passesOnSignal(complete, duringReply);
  if (converses) {
    cases["holds a conversation with tools"] = holdsConversation;
    cases["rejects a turn with the provider's status"] = () => rejectsWithStatus(converse);
    cases["passes on the signal that cancels a turn"] = () => passesOnSignal(converse, beforeReply);
    cases["can be cancelled while a turn arrives"] = () => passesOnSignal(converse, duringReply);
  }

  return Object.entries(cases).map(([name, run]) => ({ name, run }));
}
