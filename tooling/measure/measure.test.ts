import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { wire } from "#testing/wire";

/** A proxy whose right score is known: it passes on only the first line of each result. */
const FIRST_LINE_ONLY = `
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
const [port, upstream] = process.argv.slice(2);
createServer(async (request, response) => {
  const body = JSON.parse(await text(request), function (key, value) {
    const isResult = key === "content" && (this.type === "tool_result" || this.role === "tool");
    return isResult ? value.split("\\n")[0] : value;
  });
  const reply = await fetch(upstream + request.url, { method: "POST", body: JSON.stringify(body) });
  response.end(await reply.text());
}).listen(port, "127.0.0.1");`;

const NOISE = "compiling a module\n".repeat(300);

function conversation(answer) {
  const step = { id: "call_1", command: "make", output: `see firstName\n${NOISE}see lastName` };
  return JSON.stringify([...wire.chat.request([step]).messages, { role: "assistant", content: answer }]);
}

async function measure(kind, files) {
  const folder = tempFolder({ ...files, "proxy.mjs": FIRST_LINE_ONLY });
  const proxy = `node "${join(folder, "proxy.mjs")}" {port} {upstream}`;
  const args = ["--import", "tsx", join(import.meta.dirname, "main.ts"), kind, folder, proxy, "--json"];
  const { stdout } = await promisify(execFile)("node", args);
  return JSON.parse(stdout);
}

test("a log's signals count as kept only if they arrive", async () => {
  const required_signals = [
    { type: "failed_test", value: "adds_up FAILED", importance: "critical" },
    { type: "exit_code", value: "2", importance: "critical" },
    { type: "assertion", value: "not in the log", importance: "critical" },
  ];
  const { all } = await measure("logs", {
    "a/raw.log": `2 tests: adds_up FAILED\n${NOISE}exit code 2`,
    "a/ground_truth.json": JSON.stringify({ required_signals }),
  });
  expect(all).toMatchObject({ critical: 2, criticalKept: 1 });
  expect(all.removedPct).toBeGreaterThan(95);
});

test("a page loses only the words of its article, and a reply that arrives whole loses none", async () => {
  const table = await measure("data", {
    "a.html": "<h1>Otters</h1>\n<p>They swim</p><nav>Login</nav>",
    "a.article": "<h1>Otters</h1><p>They swim</p>",
    "b.json": '[{ "name": "otter" }]',
  });
  expect(table["all html"]).toMatchObject({ words: 3, wordsLost: 2 });
  expect(table["all json"]).toEqual({ words: 2, wordsLost: 0, removedPct: 0 });
});

test("a cut saves money, unless the model quotes what was cut", async () => {
  const kept = await measure("transcripts", { "a.json": conversation("Use firstName") });
  expect(kept.all).toMatchObject({ requests: 2, misses: 0, dearer: 0, cacheBreaks: 0 });
  expect(kept.all.netSavedPct).toBeGreaterThan(50);
  const missed = await measure("transcripts", { "a.json": conversation("Use lastName") });
  expect(missed.all).toMatchObject({ misses: 1, dearer: 1 });
});
