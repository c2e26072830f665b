import { createPruner } from "@freshcut/core";
import { reducerConformance } from "@freshcut/core/conformance";

// Keeps a table's heading and the orders that are still open. Freshcut marks the gaps.
const openOrders = {
  name: "open-orders",
  reduce({ text, call }) {
    if (call.tool !== "list_orders") return undefined;
    const numbers = text.split("\n").flatMap((line, i) => (i === 0 || line.endsWith(",open") ? [i + 1] : []));
    return { keep: numbers.map((number) => [number, number]) };
  },
};

const rows = Array.from({ length: 200 }, (_, n) => `${1000 + n},${n === 120 ? "open" : "delivered"}`);
const sample = { tool: "list_orders", input: {}, output: ["order,status", ...rows].join("\n") };

for (const { name, run } of reducerConformance(openOrders, [sample])) {
  await run();
  console.log(`ok: ${name}`);
}

const pruner = createPruner({ recovery: (id) => `call read_original with id ${id}`, reducers: [openOrders] });
const { text, receipt } = await pruner.admit({ id: "call_1", ...sample });
console.log(`${receipt.reason}\n${text}`);
