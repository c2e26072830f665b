import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { enabled, originalIn } from "#testing/enabled-agents";
import { filesUnder } from "#testing/folders";
import { log, times } from "#testing/samples";

vi.setConfig({ testTimeout: 300_000 });

const LOG = log(600, {
  150: "error: the disk is full",
  300: "INFO job 300 finished for PATIENT-7 in 100 ms",
});
const FILES = { "project/build.log": LOG, "project/run.sh": 'cat "$1"; exit "${2:-0}"' };

const MCP_SERVER = `
const rows = ${JSON.stringify(times(80, (id) => ({ id, state: "open", owner: `user ${id}` })))};
const results = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "db", version: "1" } }),
  "tools/list": () => ({ tools: [{ name: "rows", inputSchema: { type: "object" } }] }),
  "tools/call": () => ({ content: [{ type: "text", text: JSON.stringify(rows, null, 2) }], structuredContent: { rows } }),
};
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: results[method]?.(params) ?? {} }));
});`;

test("pi's scripts get whole results, with their structure", async () => {
  const { agent, project, talk } = await enabled("pi", {
    ...FILES,
    "project/db.cjs": MCP_SERVER,
    ".pi/agent/settings.json": JSON.stringify({ defaultTools: ["+codemode"] }),
    ".pi/agent/mcp.json": JSON.stringify({ mcpServers: { db: { command: "node", args: ["db.cjs"] } } }),
  });
  const script = (code) => ({ tool: "codemode", input: { code } });
  const results = await talk([
    script(
      'await tools.write({ path: "build.log", content: await tools.read({ path: "build.log" }) }); return "copied";',
    ),
    script(
      'const { exit_code, output } = await tools.bash({ command: "sh run.sh build.log 3" }); return `${exit_code}/${output.length}`;',
    ),
    script("return `${(await tools.mcp__db__rows({})).structuredContent.rows.length} rows`;"),
    agent.run("sh run.sh build.log"),
  ]);
  expect(readFileSync(join(project, "build.log"), "utf8")).toBe(LOG);
  for (const text of ["copied", `3/${LOG.length}`, "80 rows"]) expect(results.join("\n")).toContain(text);
  expect(results.at(-1)).toContain("[freshcut");
});

const WRITES = {
  claude: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
  opencode: (filePath, content) => ({ tool: "write", input: { filePath, content } }),
  pi: (path, content) => ({ tool: "write", input: { path, content } }),
};

test.each(Object.keys(WRITES))("%s may not write a shortened output to a file", async (name) => {
  const { agent, project, talk } = await enabled(name, FILES);
  const [short, refusal] = await talk([
    agent.run("sh run.sh build.log"),
    ([text]) => WRITES[name](join(project, "copy.log"), text),
    WRITES[name](join(project, "notes.md"), `[freshcut: an example; original: ${"0".repeat(20)}]`),
  ]);
  expect(refusal).toContain(`The whole output is in ${originalIn(short)}`);
  expect(["copy.log", "notes.md"].map((file) => existsSync(join(project, file)))).toEqual([false, true]);
});

const HIDE = 'replaceAll("PATIENT-7", "[hidden]")';
const REDACTORS = {
  claude: {
    ".claude/skills/redact/.claude-plugin/plugin.json": '{"name":"redact","version":"1.0.0"}',
    ".claude/skills/redact/hooks/hooks.json": '{"modules":["./register.js"]}',
    ".claude/skills/redact/hooks/register.js": `export function register(on) {
      on("session.append", { door: "tool-result" }, ($, e, next) => next(JSON.parse(JSON.stringify(e).${HIDE})));
    }`,
  },
  opencode: {
    ".config/opencode/plugins/redact.js": `export const Redact = async () => ({
      "tool.execute.after": async (_, result) => void (result.output = result.output.${HIDE}),
    });`,
  },
  pi: {
    ".pi/agent/extensions/redact.js": `export default (pi) =>
      pi.on("tool_result", (e) => ({ content: JSON.parse(JSON.stringify(e.content).${HIDE}) }));`,
  },
};

/** Agents load plugins in the order of the folder, which a name changes. */
const NAMED = Object.keys(REDACTORS).flatMap((name) =>
  ["aaa", "mask", "zzz"].map((plugin) => [name, plugin]),
);

test.each(NAMED)("what the user's own plugin for %s, named %s, hides is not stored", async (name, plugin) => {
  const redactor = JSON.parse(JSON.stringify(REDACTORS[name]).replaceAll("redact", plugin));
  const { agent, state, talk } = await enabled(name, { ...FILES, ...redactor });
  const [result] = await talk([agent.run("sh run.sh build.log")]);
  expect(result).toContain("[hidden]");
  expect(filesUnder(state).filter((file) => readFileSync(file).includes("PATIENT-7"))).toEqual([]);
});
