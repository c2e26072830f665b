// Shows, from a real server's own counters, what pruning and a compaction do to its prefix cache.
//   npm run try:cache -- http://127.0.0.1:8080/v1 MODEL
import { randomUUID } from "node:crypto";
import { createPruner } from "@freshcut/core";
import { countTokens, withPruning } from "@freshcut/providers";
import { chatFormat } from "@freshcut/providers/internal";

const REQUESTS = 6;
const COMPACT_BEFORE = 4;
const [baseUrl, model] = process.argv.slice(2);
if (!baseUrl || !model) throw new Error("Give the server's URL, which ends in /v1, and the model's name.");

/** A small model cannot be relied on to call a tool, so the calls are scripted. The server reads every request. */
function exchange(n: number): object[] {
  const [id, command] = [`call_${randomUUID()}`, `make part${n}`];
  const lines = Array.from({ length: 60 }, (_, i) =>
    i === 30 ? `ERROR part ${n} has no licence` : `INFO unit ${n * 100 + i} built`,
  );
  return [
    {
      role: "assistant",
      content: command,
      tool_calls: [
        { id, type: "function", function: { name: "bash", arguments: JSON.stringify({ command }) } },
      ],
    },
    { role: "tool", tool_call_id: id, content: lines.join("\n") },
  ];
}

async function converse(arm: string, send: typeof fetch, compacts: boolean): Promise<boolean> {
  const opening = [
    { role: "system", content: `${randomUUID()}: you build software.` },
    { role: "user", content: "Build each part." },
  ];
  let messages: object[] = opening;
  const cached: number[] = [];
  for (let n = 1; n <= REQUESTS; n++) {
    if (compacts && n === COMPACT_BEFORE)
      messages = [...opening, { role: "user", content: `So far: ${n - 1} parts have no licence.` }];
    messages = [...messages, ...exchange(n)];
    const headers = { "content-type": "application/json" };
    const reply = await send(`${baseUrl}/chat/completions`, {
      method: "POST",
      headers,
      body: JSON.stringify({ model, messages, max_tokens: 1 }),
    });
    if (!reply.ok) throw new Error(`The server answered ${reply.status}: ${await reply.text()}`);
    const { input, cacheRead } = chatFormat.readReply(await reply.json(), {}).usage ?? {};
    if (cacheRead === undefined) throw new Error("The server reports no cached tokens.");
    console.log(`${arm}, request ${n}: ${cacheRead} of ${input} prompt tokens were cached`);
    cached.push(cacheRead);
  }
  return cached.every((count, i) => count > (cached[i - 1] ?? -1));
}

const pruner = createPruner({ countTokens, recovery: (id) => `freshcut show ${id}` });
const growsWithPruning = await converse(
  "pruning",
  withPruning(fetch, pruner, { allowMemoryStore: true }),
  false,
);
const growsWithCompaction = await converse("compaction", fetch, true);
console.log(
  `The cached prefix kept growing with pruning: ${growsWithPruning}. It reset with compaction: ${!growsWithCompaction}.`,
);
process.exitCode = growsWithPruning && !growsWithCompaction ? 0 : 1;
