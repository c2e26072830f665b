import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createPruner, memoryStore } from "@freshcut/core";
import { liveStats } from "@freshcut/metrics/internal";
import { sqliteStore } from "@freshcut/store";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "#testing/folders";
import { freshcut } from "#testing/process";
import { builtProxy } from "#testing/proxy";
import { recovery, step } from "#testing/samples";
import { provider } from "#testing/servers";
import { wire } from "#testing/wire";
import { dashboardToken } from "../src/dashboard/token.ts";
import { proxied } from "./in-process.ts";

const tools = [{ name: "bash", input_schema: {} }];
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

async function send(origin, prompt, steps = [], { headers = {}, turns = [], ...more } = {}) {
  const { model, messages } = wire.anthropic.request(steps);
  const all = [{ role: "user", content: prompt }, ...turns, ...messages.slice(1)];
  const body = JSON.stringify({ model, tools, messages: all, ...more });
  await (await fetch(`${origin}/v1/messages`, { method: "POST", headers, body })).text();
}

async function onDisk(home = tempFolder()) {
  const store = await sqliteStore(home);
  onTestFinished(() => store.close());
  return store;
}

/** The conversations, once `count` requests are recorded. */
const recorded = (store, count) =>
  eventually(async () => {
    const { total, conversations } = await liveStats(store, () => undefined);
    expect(total.requests + total.requestsWithoutUsage).toBe(count);
    return conversations;
  });

const answering = (statuses) => (_request, response) => {
  const status = statuses.shift() ?? 200;
  response.writeHead(status).end(JSON.stringify(status === 200 ? wire.anthropic.reply : {}));
};

describe.each([
  ["memory", memoryStore],
  ["SQLite", () => onDisk()],
])("with no conversation header, in %s", (_name, open) => {
  test("conversations that open alike stay apart, each with its own first request", async () => {
    const store = await open();
    const { origin } = await proxied({ pruner: createPruner({ store, recovery }) });
    await Promise.all([1, 2, 3].map(() => send(origin, "Fix it")));
    await recorded(store, 3);
    await Promise.all([1, 2, 3].map((n) => send(origin, "Fix it", [step(n)])));
    const found = await recorded(store, 6);
    expect(found.map(({ tally }) => tally.requests)).toEqual([2, 2, 2]);
    for (const { id } of found)
      expect(await store.list("requests", { conversation: id, limit: 9 })).toHaveLength(2);
  });

  test("a retry and some talk before the first tool are part of the conversation", async () => {
    const store = await open();
    const { origin } = await proxied({ pruner: createPruner({ store, recovery }), answer: answering([429]) });
    const turns = [
      { role: "assistant", content: "Which?" },
      { role: "user", content: "The build." },
    ];
    await send(origin, "Fix it");
    await send(origin, "Fix it");
    await send(origin, "Fix it", [], { turns });
    await send(origin, "Fix it", [step(1)], { turns });
    const found = await recorded(store, 4);
    expect(found.map(({ about, tally }) => [about, tally.failed])).toEqual([[undefined, { 429: 1 }]]);
  });
});

test("a title is the first prompt, masked, and not a side request's; purge erases it from the disk", async () => {
  const home = tempFolder();
  const running = await builtProxy(home, (await provider()).origin);
  const headers = { "x-claude-code-session-id": "one" };
  const system = "Primary working directory: /home/you/zebrashop";
  await send(running.origin, "quota", [], { headers, tools: undefined });
  await send(running.origin, "Deploy the walrus with DB_PASSWORD=hunter2", [], { headers, system });
  await running.stop("SIGTERM");
  const about = async () =>
    JSON.parse((await freshcut(home, ["stats", "--json"])).stdout).conversations[0].about;
  const titled = {
    title: "Deploy the walrus with DB_PASSWORD=***",
    project: "zebrashop",
    agent: "Claude Code",
  };
  expect(await about()).toEqual(titled);

  await freshcut(home, ["purge", "--older-than", "1d"]);
  await freshcut(home, ["purge", "--older-than", "0", "--dry-run"]);
  expect(await about()).toEqual(titled);
  await freshcut(home, ["purge", "--older-than", "0"]);
  expect(await about()).toEqual({ agent: "Claude Code" });
  expect(readFileSync(join(home, "freshcut.db"), "latin1")).not.toMatch(/walrus|zebrashop|hunter2/);
});

test("--no-titles records no prompt and no project", async () => {
  const home = tempFolder();
  const running = await builtProxy(home, (await provider()).origin, ["--no-titles"]);
  const headers = { "user-agent": "opencode/1.0" };
  await send(running.origin, "Deploy", [], { headers, system: "Working directory: /home/you/shop" });
  await running.stop("SIGTERM");
  expect((await recorded(await onDisk(home), 1))[0].about).toEqual({ agent: "opencode" });
});

test("the pages show failures, filter, mark their place, and answer 404 for what is not there", async () => {
  const home = tempFolder();
  const { origin } = await builtProxy(home, (await provider(answering([400, 429, 500]))).origin);
  const headers = { authorization: `Bearer ${dashboardToken(home)}` };
  for (const n of [1, 2, 3, 4]) await send(origin, `Is task ${n} done?`, [step(n)]);
  const get = (path) => fetch(`${origin}/_freshcut/${path}`, { headers });
  const page = async (path) => (await get(path)).text();
  await eventually(async () =>
    expect(await page("")).toContain(
      "3 of 4 requests failed: 1 with status 400, 1 with status 429, 1 with status 500",
    ),
  );
  expect(await page("")).toContain("429 Too Many Requests");
  expect(await page("")).not.toMatch(/\$\d+\.\d{3}/);
  expect(await page("conversations?show=failed")).toContain("1 to 3 of 3");
  expect(await page("conversations?q=DONE?+task+2+done")).toMatch(/1 to 1 of 1[^]*Is task 2 done/);
  expect(await page("conversations?project=none")).toContain("No conversation matches");
  expect(await page("conversations?from=100")).toContain("The list ends at 4");
  expect(await page("receipts")).toContain('aria-current="page">Receipts');
  for (const path of ["receipts?conversation=none", "receipts?conversation=", "none"])
    expect((await get(path)).status).toBe(404);
});
