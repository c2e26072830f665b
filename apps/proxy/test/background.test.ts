import {
  cpSync,
  existsSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { sqliteStore } from "@freshcut/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "#testing/folders";
import { listenOnLoopback } from "#testing/loopback";
import { loadPiPlugin } from "#testing/pi-plugin";
import { BINARY, freshcut, startProxyProcess } from "#testing/process";
import { log, source, step } from "#testing/samples";
import { provider } from "#testing/servers";
import { resultsOf, wire } from "#testing/wire";
import {
  agentBaseUrl,
  ensureService,
  pluginFiles,
  serviceStatus,
  stopService,
  writeServiceConfig,
} from "../src/daemon/api.ts";
import { socketPath } from "../src/daemon/places.ts";

vi.setConfig({ testTimeout: 120_000 });

const command = [process.execPath, BINARY];
const LOG = log(300, { 150: "error: no space" });
const SOURCE = source();

const piWith = (installation, cwd) => loadPiPlugin(pluginFiles("pi", installation)[0].text, cwd);

function newHome() {
  const home = tempFolder();
  writeServiceConfig(home, { agents: { pi: { route: "plugin", flags: {} } } });
  onTestFinished(() => stopService(home));
  return home;
}

async function withPlugin() {
  const home = newHome();
  const cwd = tempFolder();
  const { pid } = await ensureService({ home, command });
  return { home, cwd, pid, pi: await piWith({ home, command }, cwd) };
}

const totalOf = async (home) => JSON.parse((await freshcut(home, ["stats", "--json"])).stdout).total;

async function sentFor(base, upstream, steps) {
  const body = JSON.stringify(wire.anthropic.request(steps));
  await (await fetch(`${base}/v1/messages`, { method: "POST", body })).text();
  return resultsOf(upstream.last().body);
}

test("starts at once, a crash and an upgrade each end with one service, on a private socket", async () => {
  const home = newHome();
  const installed = tempFolder({ "package.json": '{"type":"module"}' });
  cpSync(dirname(BINARY), installed, { recursive: true });
  symlinkSync(join(dirname(BINARY), "../node_modules"), join(installed, "node_modules"));
  const installation = { home, command: [process.execPath, join(installed, "index.js")] };

  const [first, second] = await Promise.all([ensureService(installation), ensureService(installation)]);
  expect(second.pid).toBe(first.pid);
  expect(statSync(socketPath(home)).mode & 0o077).toBe(0);
  expect(statSync(dirname(socketPath(home))).mode & 0o077).toBe(0);

  process.kill(first.pid, "SIGKILL");
  expect(existsSync(socketPath(home))).toBe(true);
  const revived = await ensureService(installation);
  expect(revived.pid).not.toBe(first.pid);

  utimesSync(installation.command[1], 1, 1);
  await (await piWith(installation, home)).request();
  await expect
    .poll(async () => (await serviceStatus(home))?.pid ?? revived.pid, { timeout: 30_000 })
    .not.toBe(revived.pid);
  await vi.waitFor(() => expect(() => process.kill(revived.pid, 0)).toThrow("ESRCH"), 30_000);
  expect((await serviceStatus(home)).build).not.toBe(revived.build);
});

test("points only at what the last request held, and keeps a retry whole", async () => {
  const { pi } = await withPlugin();
  expect(await pi.run("cat a.ts", SOURCE)).toBe(SOURCE);
  expect(await pi.run("cat ./a.ts", SOURCE)).toContain("[freshcut");
  pi.messages.length = 0;
  expect(await pi.run("cat ././a.ts", SOURCE)).toBe(SOURCE);
  expect(await pi.run("make", LOG)).toContain("[freshcut");
  expect(await pi.run("make", LOG)).toBe(LOG);
});

test("a pause and a project's settings apply to the next result, and bad settings leave it whole", async () => {
  const { home, cwd, pi } = await withPlugin();
  let jobs = 0;
  const isShortened = async () =>
    (await pi.run(`make ${++jobs}`, log(300, {}, `job${jobs}`))).includes("[freshcut");
  for (const [file, text] of [
    [join(home, "paused"), ""],
    [join(cwd, "freshcut.config.json"), '{"exclude":{"commands":["make"]}}'],
    [join(home, "freshcut.config.json"), "{"],
  ]) {
    writeFileSync(file, text);
    expect(await isShortened()).toBe(false);
    rmSync(file);
    expect(await isShortened()).toBe(true);
  }
});

test("a plugin that is still loaded after disable shortens nothing", async () => {
  const { home, pi } = await withPlugin();
  writeServiceConfig(home, { agents: {} });
  expect(await pi.run("make", LOG)).toBe(LOG);
});

test("a service that hangs is waited for once", async () => {
  const { home, cwd } = await withPlugin();
  await stopService(home);
  const connections = [];
  const silent = createServer((socket) => connections.push(socket)).listen(socketPath(home));
  const pi = await piWith({ home, command: [join(home, "gone")] }, cwd);
  expect([await pi.run("make a", LOG), await pi.run("make b", LOG)]).toEqual([LOG, LOG]);
  expect(connections).toHaveLength(1);
  silent.close();
  connections[0].destroy();
});

test("a decision that the agent did not use is no saving", async () => {
  const { home, pi } = await withPlugin();
  await pi.run("make", LOG);
  pi.messages.at(-1).content = [{ type: "text", text: LOG }];
  await pi.request();
  expect(await totalOf(home)).toMatchObject({ requests: 2, shortened: 0, tokens: { saved: 0 } });
  await pi.run("make other", log(300, {}, "other"));
  await pi.request();
  expect(await totalOf(home)).toMatchObject({ requests: 4, shortened: 1 });
});

test("a proxy neither replays a plugin's decision nor shortens its text again, and counts it", async () => {
  const { home, pi } = await withPlugin();
  const short = await pi.run("make", LOG);
  const id = pi.messages.at(-1).toolCallId;
  const upstream = await provider();
  const proxy = await startProxyProcess(home, upstream.origin);
  onTestFinished(() => void proxy.stop());
  const [old] = await sentFor(proxy.origin, upstream, [{ id, command: "make", output: LOG }, step(2, "ok")]);
  expect(old).toBe(LOG);
  expect(await sentFor(proxy.origin, upstream, [{ id, command: "make", output: short }])).toEqual([short]);
  await expect
    .poll(async () => (await totalOf(home)).tokens.saved, { timeout: 20_000 })
    .toBeGreaterThan(1000);
  const { requests } = await totalOf(home);
  await pi.request();
  expect((await totalOf(home)).requests).toBe(requests);
});

test("the size cap leaves a plugin's original, and purge asks first", async () => {
  const { home, pi } = await withPlugin();
  const [, file] = /original: (\S+\.txt)/.exec(await pi.run("make", LOG));
  const store = await sqliteStore(home);
  expect(await store.purge({ maxBytes: 0 }).finally(() => store.close())).toEqual({ originals: 0, bytes: 0 });
  const refused = await freshcut(home, ["purge", "--max-size", "0"]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("the only copy") });
  expect(readFileSync(file, "utf8")).toBe(LOG);
  expect((await freshcut(home, ["purge", "--max-size", "0", "--yes"])).stdout).toContain("the only copy");
  expect(readFileSync(file, "utf8")).toContain("purged");
});

test("each agent has its own upstream, and a pause or bad settings still replay", async () => {
  const home = newHome();
  const [one, two] = await Promise.all([provider(), provider()]);
  const free = await listenOnLoopback(() => {});
  await free.close();
  const config = {
    port: Number(new URL(free.origin).port),
    agents: {
      claude: { route: "proxy", flags: {}, upstream: one.origin },
      pi: { route: "proxy", flags: { shadow: true }, upstream: two.origin },
    },
  } as const;
  writeServiceConfig(home, config);
  expect((await ensureService({ home, command })).origin).toBe(free.origin);
  const claude = agentBaseUrl(config, "claude");
  const [short] = await sentFor(claude, one, [step(1)]);
  expect(short).toContain("[freshcut");
  expect(await sentFor(agentBaseUrl(config, "pi"), two, [step(9)])).toEqual([step(9).output]);

  writeFileSync(join(home, "paused"), "");
  writeFileSync(join(home, "freshcut.config.json"), "{");
  expect(await sentFor(claude, one, [step(1), step(2)])).toEqual([short, step(2).output]);
  expect((await serviceStatus(home)).problem).toContain("freshcut.config.json");
});

test.each([
  [true, { agent: "pi", title: "Deploy with TOKEN=***", project: expect.any(String) }],
  [false, { agent: "pi" }],
])("with titles %s, a plugin's conversation is known by what may be kept", async (titles, about) => {
  const { home, pi } = await withPlugin();
  writeFileSync(join(home, "freshcut.config.json"), JSON.stringify({ titles }));
  pi.messages.push({ role: "user", content: [{ type: "text", text: "Deploy with TOKEN=hunter2" }] });
  await pi.run("make", LOG);
  await pi.request();
  const { conversations } = JSON.parse((await freshcut(home, ["stats", "--json"])).stdout);
  expect(conversations.map((each) => each.about)).toEqual([about]);
});
