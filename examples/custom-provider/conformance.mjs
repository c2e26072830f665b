import test from "node:test";
import { adapterConformance, wireFormatConformance } from "@freshcut/providers/conformance";
import { replyOf } from "./acme-server.mjs";
import { acme } from "./adapter.mjs";
import { acmeFormat } from "./format.mjs";

const adapterCases = adapterConformance((fetch) => acme("small", { baseURL: "http://127.0.0.1", fetch }), {
  completion: (text) => Response.json(replyOf(text)),
  toolCall: ({ id, tool, input }) => Response.json(replyOf("", [{ id, name: tool, args: input }])),
});

const formatCases = wireFormatConformance(acmeFormat, {
  path: "/turns",
  hasErrorFlag: false,
  reply: replyOf("Hello."),
  request: (steps) => ({
    turns: [
      { from: "user", text: "Fix the build." },
      ...steps.flatMap(({ id, command, output }) => [
        { from: "model", text: "", calls: [{ id, name: "bash", args: { command } }] },
        { from: "tool", id, text: output },
      ]),
    ],
  }),
});

for (const { name, run } of [...adapterCases, ...formatCases]) await test(name, run);
