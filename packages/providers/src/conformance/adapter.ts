import assert from "node:assert/strict";
import type { CompletionRequest, Message, ModelAdapter, ToolCall, Usage } from "@freshcut/core";
import type { ConformanceCase } from "@freshcut/core/conformance";

/** How the kit writes your API's replies. Each reports 100 prompt tokens, 60 of them from the cache, and 7 output tokens. */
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

function assertUsage({ input, cacheRead, output }: Usage = {}): void {
  assert.deepEqual({ input, cacheRead, output }, { input: 100, cacheRead: 60, output: 7 });
}

function assertHolds(body: string | undefined, ...texts: string[]): void {
  for (const text of texts) assert.ok(body?.includes(text), `the request does not hold "${text}"`);
}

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

  const cases: Record<string, () => Promise<void>> = {
    async "sends the question, and returns the text and usage"() {
      const { adapter, sent } = answering(() => samples.completion(TEXT));
      const { text, usage } = await adapter.complete(question());
      assertHolds(sent[0], "The instructions.", "The input.", "answer");
      assert.equal(text, TEXT);
      assertUsage(usage);
    },
    async "rejects with the provider's status"() {
      const { adapter } = answering(() =>
        Response.json({ error: { message: "No such model." } }, { status: 404 }),
      );
      await assert.rejects(adapter.complete(question()), { status: 404 });
    },
    async "passes on the signal that cancels it"() {
      const caller = new AbortController();
      let wasPassedOn = false;
      const { adapter } = answering((signal) => {
        caller.abort();
        wasPassedOn = signal.aborted;
        throw caller.signal.reason;
      });
      await assert.rejects(adapter.complete(question(caller.signal)));
      assert.ok(wasPassedOn, "the request's signal did not fire");
    },
  };

  async function holdsConversation(): Promise<void> {
    const { adapter, sent } = answering(
      () => samples.toolCall?.(CALL) ?? assert.fail("give a toolCall sample"),
    );
    const request = {
      ...question(),
      tools: [{ name: "look", description: "Looks around.", parameters: SCHEMA }],
    };
    const messages: Message[] = [{ role: "user", text: "The task." }];
    const turn = (await adapter.converse?.({ ...request, messages })) ?? assert.fail("no turn");
    assert.deepEqual(
      turn.calls.map(({ id, tool, input }) => ({ id, tool, input })),
      [CALL],
    );
    assertUsage(turn.usage);
    messages.push({ role: "model", turn }, { role: "tool", id: CALL.id, text: "The result." });
    await adapter.converse?.({ ...request, messages });
    assertHolds(sent[1], "The instructions.", "Looks around.", "The task.", CALL.id, "here", "The result.");
  }
  if (answering(() => samples.completion("")).adapter.converse !== undefined)
    cases["holds a conversation with tools"] = holdsConversation;

  return Object.entries(cases).map(([name, run]) => ({ name, run }));
}
