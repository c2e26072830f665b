import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { enabled, originalIn } from "#testing/enabled-agents";
import { start } from "#testing/process";
import { log, source } from "#testing/samples";
import { serviceStatus } from "../../apps/proxy/src/daemon/api.ts";

vi.setConfig({ testTimeout: 300_000 });

/** Claude Code cuts the middle out of a failure that is over 10,000 characters. */
const LOG = log(270, { 150: "error: the disk is full" });
const SOURCE = source(60);
const FILES = {
  "project/build.log": LOG,
  "project/other.log": log(250, { 200: "error: no route" }, "task"),
  "project/scale.ts": SOURCE,
  "project/run.sh": 'cat "$1"; exit "${2:-0}"',
};

/** A client moves its cache marker, and writes a lone text block as a string once the marker has gone. */
function plain(key, value) {
  if (key === "cache_control") return undefined;
  return key === "content" && typeof value === "string" ? [{ type: "text", text: value }] : value;
}
const bytesOf = (messages) => messages.map((message) => JSON.stringify(message, plain));

function expectShortenedAndReadBack([short, readBack]) {
  expect(short).toContain("[freshcut");
  expect(short).toContain("error: the disk is full");
  expect(short.length).toBeLessThan(LOG.length / 5);
  expect(LOG.split("\n").filter((line) => !readBack.includes(line))).toEqual([]);
}

test.each(["claude", "opencode", "pi"])("%s, through its plugin", async (name) => {
  const { agent, model, state, cli, talk, disable } = await enabled(name, FILES);
  await cli("service", "--stop");
  let pid;
  const watching = setInterval(() => void serviceStatus(state).then((status) => (pid ??= status?.pid)), 100);
  onTestFinished(() => clearInterval(watching));

  const results = await talk([
    agent.run("sh run.sh build.log 3"),
    ([short]) => agent.read(originalIn(short)),
    agent.run("sh run.sh scale.ts"),
    agent.run("sh run.sh ./scale.ts"),
    agent.run("sh run.sh run.sh"),
    () => {
      process.kill(pid, "SIGKILL");
      return agent.run("sh run.sh other.log 1");
    },
  ]);
  expectShortenedAndReadBack(results);
  expect(results[3]).toContain("[freshcut");
  expect(results[3].length).toBeLessThan(SOURCE.length / 4);
  expect(results[5]).toContain("error: no route");
  await expect.poll(async () => (await serviceStatus(state))?.pid, { timeout: 20_000 }).toBeDefined();

  const { total } = JSON.parse((await cli("stats", "--json")).stdout);
  expect(total).toMatchObject({ shortened: 2, recoveries: 1, unpriced: 0 });
  expect(total.requests).toBeGreaterThanOrEqual(5);
  expect(total.usd.saved).toBeGreaterThan(0);

  const history = bytesOf(model.messages);
  await disable();
  expect(await talk([], agent.args(agent.resume))).toEqual(results);
  expect(bytesOf(model.messages).slice(0, history.length)).toEqual(history);
  expect((await cli("show", originalIn(results[0]))).stdout).toContain(LOG);
});

test("codex, through the proxy", async () => {
  const { agent, talk, disable } = await enabled("codex", FILES);
  const steps = [agent.run("sh run.sh build.log 3"), ([short]) => agent.read(originalIn(short))];
  expectShortenedAndReadBack(await talk(steps));
  await disable();
});

test("Claude Code edits after a resume, and gets no pointer into a parent's or a compacted context", async () => {
  const { agent, project, options, model, talk } = await enabled("claude", FILES);
  const file = join(project, "scale.ts");
  let inSubAgent;
  const first = await talk([
    agent.run("sh run.sh scale.ts"),
    agent.read(file),
    { tool: "Agent", input: { description: "Look", prompt: "Look.", run_in_background: false } },
    agent.run("sh run.sh ./scale.ts"),
    (results) => {
      inSubAgent = results;
      return { text: "Seen." };
    },
  ]);
  expect(first[1]).not.toContain("[freshcut");
  expect(inSubAgent).toEqual([expect.stringContaining(SOURCE)]);

  const edit = {
    tool: "Edit",
    input: { file_path: file, old_string: "value * 59;", new_string: "value * 60;" },
  };
  const resumed = await talk([agent.run("sh run.sh ././scale.ts"), edit], agent.args(agent.resume));
  expect(resumed.at(-2)).toContain("[freshcut");
  expect(readFileSync(file, "utf8")).toContain("value * 60;");

  model.steps = [{ text: "<summary>We looked at a file.</summary>" }];
  await start("claude", agent.args(agent.resume).with(-1, "/compact"), options).ended;
  const compacted = await talk([agent.run("sh run.sh scale.ts")], agent.args(agent.resume));
  expect(compacted).toEqual([expect.stringContaining(readFileSync(file, "utf8"))]);
});
