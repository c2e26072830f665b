import { createPruner } from "@freshcut/core";

// A stand-in for your own tool: 300 lines, of which one matters.
const runTool = () =>
  Array.from({ length: 300 }, (_, n) => (n === 150 ? "ERROR disk full" : `INFO job ${n} done`)).join("\n");

const pruner = createPruner({
  recovery: (id) => `call read_original with id ${id}`,
  checks: [
    {
      name: "keeps-the-end",
      run: ({ original, text }) => (text.endsWith(original.slice(-20)) ? undefined : "the end is gone"),
    },
  ],
});

const messages = [];
for (const command of ["make build", "make test"]) {
  const call = { id: `call_${crypto.randomUUID()}`, tool: "bash", input: { command } };
  const { text, receipt } = await pruner.admit({ ...call, output: runTool() });
  messages.push({ role: "tool", tool_call_id: call.id, content: text });

  console.log(
    `${command}: ${receipt.status} from ${receipt.source.tokens} to ${receipt.admitted.tokens} tokens`,
  );
  console.log(await pruner.recover(receipt.id, { lines: [41, 42] }));
}
console.log(messages.at(-1).content);
