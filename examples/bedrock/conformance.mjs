import test from "node:test";
import { adapterConformance, wireFormatConformance } from "@freshcut/providers/conformance";
import { bedrock } from "./adapter.mjs";
import { ACCOUNT, EVENTS, replyOf } from "./bedrock-server.mjs";
import { converseFormat } from "./format.mjs";
import { messagesOf } from "./messages.mjs";

const adapterCases = adapterConformance(
  (fetch) => bedrock("small", { ...ACCOUNT, baseURL: "http://127.0.0.1", fetch }),
  {
    completion: (text) => Response.json(replyOf({ text })),
    toolCall: ({ id, tool, input }) =>
      Response.json(replyOf({ toolUse: { toolUseId: id, name: tool, input } })),
  },
);

const formatCases = wireFormatConformance(converseFormat, {
  path: "/model/small/converse",
  request: (steps) => ({ messages: messagesOf(steps) }),
  reply: replyOf({ text: "Hello." }),
  events: Object.values(EVENTS),
});

for (const { name, run } of [...adapterCases, ...formatCases]) await test(name, run);
