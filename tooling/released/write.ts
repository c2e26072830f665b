// Writes a small store, sealed batch and settings file, as this version does, for every later version to open.
//   npx tsx tooling/released/write.ts NAME
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createPruner, modelOptimizer } from "@freshcut/core";
import { withPruning } from "@freshcut/providers";
import { sqliteStore } from "@freshcut/store";
import { BINARY } from "../bench/measure.ts";

const target = join(import.meta.dirname, process.argv[2] ?? "");
if (existsSync(target)) throw new Error("Name a new folder. What a release wrote never changes.");
/** Markers hold this path, so it is the same on every machine. */
const home = "/tmp/freshcut-released";
mkdirSync(home);

const log = (job: string): string =>
  Array.from({ length: 60 }, (_, n) => (n === 30 ? `ERROR ${job} é\0` : `INFO ${job} ${n} done`)).join(
    "\r\n",
  );
const source = Array.from({ length: 30 }, (_, n) => `export const limit${n} = ${n} * 1024;`).join("\n");
const steps = [
  ["make", log("build")],
  ["cat a.ts", source],
  ["echo ok", "ok"],
  ["cat a.ts", source],
  ["make test", log("test")],
];
const adapter = { model: "m", complete: async () => ({ text: '{"decision":"unchanged","ranges":[]}' }) };

const store = await sqliteStore(join(home, "store"));
const pruner = createPruner({
  store,
  recovery: store.pathOf,
  floorTokens: 50,
  optimizer: modelOptimizer(adapter),
});
const exchange = { request: "", sent: "" };
const send = withPruning(async (_url, init) => {
  exchange.sent = await new Response(init?.body).text();
  return Response.json({ usage: { input_tokens: 900, output_tokens: 9 } });
}, pruner);
const messages: object[] = [];
for (const [n, [command, content]] of steps.entries()) {
  const id = `toolu_released_${n}`;
  messages.push(
    { role: "assistant", content: [{ type: "tool_use", id, name: "bash", input: { command } }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
  );
  exchange.request = JSON.stringify({ model: "claude-sonnet-5-6", messages });
  await (await send("http://127.0.0.1/v1/messages", { method: "POST", body: exchange.request })).text();
}
await store.close();

const plan = {
  kind: "facts",
  cases: 1,
  promptTokens: 0,
  conditions: [{ name: "c", arms: ["OFF", "ON", "ADMITTED"] }],
};
const settings = {
  profile: "cautious",
  floorTokens: 100,
  exclude: { tools: ["a"], commands: ["b"], paths: ["c"] },
  limits: { depth: 99 },
  maxOriginalsMb: 5,
};
for (const [name, value] of Object.entries({ exchange, plan, "freshcut.config": settings }))
  writeFileSync(join(home, `${name}.json`), JSON.stringify(value));
execFileSync(process.execPath, [BINARY, "study", "run", "plan.json", "--simulate", "--out", "batch"], {
  cwd: home,
  env: { FRESHCUT_HOME: home },
});
cpSync(home, target, { recursive: true, filter: (path) => !/-(?:shm|wal)$/.test(path) });
rmSync(home, { recursive: true });
