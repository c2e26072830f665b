// A made-up API, so that the example runs with no key.
//   POST /turns  { model, system, turns, tools?, schema? }  ->  { text, calls, tokens }
// A turn is { from: "user", text }, { from: "model", text, calls } or { from: "tool", id, text }.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const replyOf = (text, calls = []) => ({ text, calls, tokens: { prompt: 100, cached: 60, reply: 7 } });

function answer({ turns, tools = [], schema }) {
  if (schema) return replyOf(JSON.stringify({ decision: "compact", ranges: [{ first: 1, last: 2 }] }));
  return tools.length > 0 && turns.length === 1
    ? replyOf("", [{ id: "call_acme_000001", name: "run_step", args: { step: 1 } }])
    : replyOf("DONE");
}

export async function startAcme() {
  const requests = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      requests.push(body);
      const reply = answer(body);
      response.end(
        JSON.stringify({ ...reply, tokens: { ...reply.tokens, prompt: JSON.stringify(body).length } }),
      );
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
