import { expect, test } from "vitest";
import { replyOf } from "../../../examples/bedrock/bedrock-server.mjs";
import { converseFormat } from "../../../examples/bedrock/format.mjs";
import { messagesOf } from "../../../examples/bedrock/messages.mjs";
import { adapterConformance, wireFormatConformance } from "../src/conformance.ts";
import { number, object, objects, string } from "../src/json.ts";

async function failures(cases) {
  const failed = [];
  for (const { name, run } of cases) await run().catch(() => failed.push(name));
  return failed;
}

const ollamaReply = (message) => ({ message, done: true, prompt_eval_count: 100, eval_count: 7 });
const ollamaCall = (name, input) => ({
  role: "assistant",
  content: "",
  tool_calls: [{ function: { name, arguments: input } }],
});
const ollamaUsage = ({ prompt_eval_count: input, eval_count: output }) =>
  number(input) === undefined ? undefined : { input, output: number(output) };
const ollamaCalls = (message) =>
  objects(message.tool_calls).map((call) => ({
    id: "",
    tool: object(call.function).name,
    input: object(call.function).arguments,
  }));

test("an Ollama format, with no ids, cache counts or error flag, passes", async () => {
  const format = {
    name: "ollama",
    matches: (path) => path === "/api/chat",
    readRequest(body) {
      let open = [];
      const entries = objects(object(body).messages).flatMap((message, i) => {
        const text = string(message.content) ?? "";
        if (message.role === "tool")
          return { kind: "result", id: "", text, call: open.shift(), path: ["messages", i, "content"] };
        if (message.role !== "assistant") return { kind: "user", text };
        open = ollamaCalls(message);
        return [{ kind: "model", text }, ...open.map((call) => ({ kind: "call", call }))];
      });
      return { entries };
    },
    readReply: (event, soFar) => ({ usage: ollamaUsage(object(event)) ?? soFar.usage }),
    errorBody: (_status, error) => ({ error }),
  };
  const samples = {
    path: "/api/chat",
    reply: ollamaReply({}),
    events: [{ done: false }, ollamaReply({})],
    request: (steps) => ({
      messages: [
        { role: "user", content: "Fix it." },
        ...steps.flatMap(({ command, output }) => [
          ollamaCall("bash", { command }),
          { role: "tool", content: output },
        ]),
      ],
    }),
  };
  expect(await failures(wireFormatConformance(format, { ...samples, hasErrorFlag: false }))).toEqual([]);
  expect(await failures(wireFormatConformance(format, samples))).toEqual([
    "marks a failed result, and no other",
  ]);
});

const converseSamples = {
  path: "/model/m/converse",
  request: (steps) => ({ messages: messagesOf(steps) }),
  reply: replyOf({ text: "Hello." }),
};
const changing = (change) => ({
  ...converseFormat,
  readRequest: (...args) => ({ entries: converseFormat.readRequest(...args).entries.flatMap(change) }),
});

test.each([
  ["isError", (entry) => ({ ...entry, isError: undefined }), "marks a failed result"],
  ["user entries", (entry) => (entry.kind === "user" ? [] : entry), "lists the user's message"],
])("a format that drops %s fails", async (_name, change, failed) => {
  expect(await failures(wireFormatConformance(changing(change), converseSamples))).toEqual([
    expect.stringContaining(failed),
  ]);
});

test("a format that drops the ids or the cache count that its API has fails", async () => {
  const format = {
    ...changing((entry) => ({ ...entry, id: "" })),
    readReply: () => ({ usage: { input: 100, output: 7 } }),
  };
  expect(await failures(wireFormatConformance(format, converseSamples))).toEqual(
    expect.arrayContaining(["finds each result with its call", "reads usage from a reply and from a stream"]),
  );
});

test("an Ollama adapter passes, and fails if its turns ignore the signal", async () => {
  const adapterOf = (turnSignal) => (fetch) => {
    async function ask(request, signal) {
      const response = await fetch("http://127.0.0.1/api/chat", {
        method: "POST",
        body: JSON.stringify(request),
        signal,
      });
      if (!response.ok) throw Object.assign(new Error("refused"), { status: response.status });
      const reply = await response.json();
      return { text: reply.message.content, calls: ollamaCalls(reply.message), usage: ollamaUsage(reply) };
    }
    return {
      model: "m",
      complete: (request) => ask(request, request.signal),
      converse: (request) => ask(request, turnSignal(request)),
    };
  };
  const samples = {
    completion: (content) => Response.json(ollamaReply({ content })),
    toolCall: ({ tool, input }) => Response.json(ollamaReply(ollamaCall(tool, input))),
  };
  const correct = adapterOf(({ signal }) => signal);
  const deaf = adapterOf(() => undefined);
  expect(await failures(adapterConformance(correct, samples))).toEqual([]);
  expect(await failures(adapterConformance(deaf, samples))).toEqual([
    "passes on the signal that cancels a turn",
    "can be cancelled while a turn arrives",
  ]);
});
