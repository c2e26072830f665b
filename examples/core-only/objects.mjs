// Admits an object and an MCP result, and declares what two tools return.
import { createPruner } from "@freshcut/core";

const pruner = createPruner({
  recovery: (id) => `call read_original with id ${id}`,
  tools: { get_transactions: { kind: "data" }, "mcp__db__*": { profile: "cautious" } },
});
const transactions = Array.from({ length: 40 }, (_, n) => ({
  id: 1000 + n,
  currency: "EUR",
  cents: n * 250,
}));

const reply = await pruner.admit({ id: "1", tool: "get_transactions", input: {}, output: transactions });
console.log(`get_transactions: ${reply.receipt.kind}, ${reply.receipt.status}\n${reply.text}`);

const result = {
  content: [
    { type: "text", text: JSON.stringify(transactions) },
    { type: "image", data: "iVBORw0KGgo=", mimeType: "image/png" },
  ],
};
for (const tool of ["mcp__charts__spending", "mcp__db__query"]) {
  const { content, receipt } = await pruner.admit({ id: tool, tool, input: {}, output: result });
  console.log(`${tool}: ${receipt.profile}, ${receipt.status}, image ${content[1].data}`);
}
