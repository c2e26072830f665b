import { existsSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { loadPiPlugin } from "#testing/pi-plugin";
import { BINARY } from "#testing/process";
import { log, times } from "#testing/samples";
import {
  ensureService,
  pluginFiles,
  pluginOriginals,
  stopService,
  writeServiceConfig,
} from "../src/daemon/api.ts";
import { socketPath } from "../src/daemon/places.ts";

const LOG = log(600, { 300: "error: no space" });

async function running(edit = (script) => script) {
  const installation = { home: tempFolder(), command: [process.execPath, BINARY] };
  const { home } = installation;
  writeServiceConfig(home, { agents: { pi: { route: "plugin", flags: {} } } });
  onTestFinished(() => stopService(home));
  await ensureService(installation);
  const script = pluginFiles("pi", installation)[0].text;
  const originals = () => (existsSync(pluginOriginals(home)) ? readdirSync(pluginOriginals(home)) : []);
  return { home, script, originals, pi: await loadPiPlugin(edit(script), tempFolder()) };
}

test("pi's tool_result, which scripts and later extensions also get, is neither changed nor stored", async () => {
  const { pi, originals } = await running();
  const event = {
    toolName: "bash",
    toolCallId: "toolu_000000000001/1",
    parentToolCallId: "toolu_000000000001",
    input: { command: "make" },
    content: [{ type: "text", text: LOG }],
  };
  await pi.request();
  expect([await pi.emit("tool_result", event), originals()]).toEqual([undefined, []]);
  expect(await pi.run("make", LOG)).toContain("[freshcut");
});

test("a plugin that is out of date gets nothing shortened", async () => {
  const { pi, originals } = await running((script) => script.replace(/"version":"\w+",/, ""));
  expect([await pi.run("make", LOG), originals()]).toEqual([LOG, []]);
});

test("a write of a real marker or gap is refused with the original's path, and nothing else is", async () => {
  const { pi } = await running();
  const short = await pi.run("make", LOG);
  await pi.request();
  const [marker, ...rest] = short.split("\n");
  const [, original] = /original: (\S+\.txt)/.exec(marker);
  const verdict = (toolName, input) => pi.emit("tool_call", { toolCallId: "toolu_1", toolName, input });

  for (const [tool, input] of [
    ["write", { path: "a.log", content: short }],
    ["write", { path: "a.log", content: rest.join("\n") }],
    ["edit", { path: "a.log", edits: [{ oldText: "x", newText: marker }] }],
    ["bash", { command: `cat > a.log <<'EOF'\n${short}\nEOF` }],
    ["bash", { command: `sed -i '1a ${rest.find((line) => line.startsWith("[…"))}' a.log` }],
    ["write", { path: "a.log", content: `@@\n ${marker}` }],
    ["apply_patch", { input: `*** Update File: a.log\n@@\n-x\n+${marker}` }],
    ["mcp__github__create_or_update_file", { path: "a.log", content: short }],
  ])
    expect(await verdict(tool, input)).toEqual({
      block: true,
      reason: expect.stringContaining(`is in ${original}.`),
    });

  for (const [tool, input] of [
    ["bash", { command: `grep -rF '${marker}' src/writer 2>/tmp/errors` }],
    ["write", { path: "a.md", content: marker.replace(/[0-9a-f]{20}/, "0".repeat(20)) }],
    ["write", { path: "a.md", content: "[… lines 2-9 omitted: 8 passing tests]" }],
    ["edit", { path: "a.log", edits: [{ oldText: `${marker}\nx`, newText: `${marker}\ny` }] }],
    ["apply_patch", { input: `*** Update File: a.log\n@@\n-${marker}\n+x` }],
    ["bash", { command: `grep -rF '${marker}' . 2>/dev/null` }],
    ["bash", { command: `cp ${original} a.log` }],
  ])
    expect(await verdict(tool, input)).toBeUndefined();
});

test("of many calls at once, only those that are answered in time leave an original", async () => {
  const { home, script, originals } = await running();
  const [, version] = /"version":"(\w+)"/.exec(script);
  const admit = (n, deadline) =>
    new Promise((resolve, reject) => {
      const call = { id: `toolu_00000000_${n}`, tool: "bash", input: { command: "make" } };
      const texts = [log(2000, {}, `job${n}`)];
      request({ socketPath: socketPath(home), path: "/v1/admit", method: "POST" }, (reply) =>
        resolve(json(reply)),
      )
        .on("error", reject)
        .end(
          JSON.stringify({ agent: "pi", version, cwd: home, conversation: `c${n}`, call, texts, deadline }),
        );
    });
  const later = Date.now() + 100_000;
  const answers = await Promise.all(times(12, (n) => admit(n, n % 2 ? later : Date.now())));
  expect(answers.map((answer) => "texts" in answer)).toEqual(times(12, (n) => n % 2 === 1));
  expect(originals()).toHaveLength(6);
});
