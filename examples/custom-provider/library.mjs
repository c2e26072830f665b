import { createPruner, modelOptimizer } from "@freshcut/core";
import { withPruning } from "@freshcut/providers";
import { startAcme } from "./acme-server.mjs";
import { acme } from "./adapter.mjs";
import { acmeFormat } from "./format.mjs";

const server = await startAcme();
const optimizer = modelOptimizer(acme("small", { baseURL: server.url }));
const pruner = createPruner({
  optimizer,
  local: false,
  recovery: (id) => `call read_original with id ${id}`,
});
const send = withPruning(fetch, pruner, { formats: [acmeFormat], allowMemoryStore: true });

const id = `call_${crypto.randomUUID()}`;
const turns = [
  { from: "model", text: "", calls: [{ id, name: "bash", args: { command: "make" } }] },
  { from: "tool", id, text: Array.from({ length: 300 }, (_, n) => `INFO job ${n} done`).join("\n") },
];
await (
  await send(`${server.url}/turns`, { method: "POST", body: JSON.stringify({ model: "large", turns }) })
).text();
console.log(`The API received:\n${server.requests.at(-1).turns[1].text}`);
server.close();
