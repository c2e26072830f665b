import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, tempFolder } from "#testing/folders";
import { freshcut, start } from "#testing/process";
import { log } from "#testing/samples";
import { provider } from "#testing/servers";
import { speaking } from "#testing/speaking";

const modules = join(process.env.AGENTS_FOLDER, "node_modules");
const LOG = log(600, { 300: "WARN the disk is slow" });
const key = "dummy-key";

/** With install scripts off, two of the launchers are stubs, and the program is in a platform's package. */
function native(scope, prefix, file) {
  return readdirSync(join(modules, scope))
    .filter((name) => name.startsWith(prefix))
    .map((name) => join(modules, scope, name, file))
    .find(existsSync);
}

const claude = (model) => ({
  name: "claude",
  program: native("@anthropic-ai", "claude-code-", "claude"),
  setUp: (url) => ({
    files: { ".claude/settings.json": JSON.stringify({ env: { ANTHROPIC_BASE_URL: url } }) },
    env: {
      ANTHROPIC_API_KEY: key,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_AUTOUPDATER: "1",
    },
  }),
  args: (resume) => ["--model", model, "--permission-mode", "default", ...resume, "-p", "Go."],
  read: (file_path) => ({ tool: "Read", input: { file_path } }),
  detached: [/projects\/.*\.jsonl$/, (id) => ["--resume", id]],
});
const codex = (model, read) => ({
  name: "codex",
  setUp: (url) => ({
    files: {
      ".codex/config.toml": `openai_base_url = "${url}/v1"\ncheck_for_update_on_startup = false\n[analytics]\nenabled = false\n[otel]\nmetrics_exporter = "none"`,
    },
    env: { CODEX_API_KEY: key },
  }),
  args: (resume) => [
    "exec",
    "-c",
    "feedback.enabled=false",
    "--disable",
    "plugins",
    "--disable",
    "apps",
    ...model,
    ...resume,
    "Go.",
  ],
  read,
  detached: [/rollout-.*\.jsonl$/, (id) => ["resume", id]],
});

/** Each agent has an upstream of its own in its settings, which `wrap` must keep. */
const AGENTS = {
  "Claude Code": claude("opus"),
  "Claude Code, reminders inside results": claude("claude-sonnet-4-5"),
  "Codex, code mode": codex([], (path) => ({
    tool: "exec",
    input: `text(await tools.exec_command(${JSON.stringify({ cmd: `cat ${path}` })}));`,
  })),
  "Codex, classic": codex(["-m", "gpt-5.5"], (path) => ({
    tool: "exec_command",
    input: { cmd: `cat ${path}` },
  })),
  opencode: {
    name: "opencode",
    program: native("", "opencode-", "bin/opencode"),
    setUp: (url) => ({
      files: {
        ".config/opencode/opencode.json": JSON.stringify({
          share: "disabled",
          provider: { anthropic: { options: { baseURL: `${url}/v1`, apiKey: key } } },
        }),
      },
      env: {
        npm_config_offline: "true",
        ...Object.fromEntries(
          ["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS"].map((what) => [
            `OPENCODE_DISABLE_${what}`,
            "1",
          ]),
        ),
      },
    }),
    args: (resume) => ["run", "-m", "anthropic/claude-sonnet-4-5", ...resume, "Go."],
    read: (filePath) => ({ tool: "read", input: { filePath } }),
  },
  pi: {
    name: "pi",
    setUp: (url) => ({
      files: { ".pi/agent/models.json": JSON.stringify({ providers: { anthropic: { baseUrl: url } } }) },
      env: { ANTHROPIC_API_KEY: key, PI_OFFLINE: "1", PI_TELEMETRY: "0", PI_SKIP_VERSION_CHECK: "1" },
    }),
    args: (resume) => ["--provider", "anthropic", "--model", "claude-sonnet-4-5", ...resume, "-p", "Go."],
    read: (path) => ({ tool: "read", input: { path } }),
  },
  "Gemini CLI": {
    name: "gemini",
    setUp: (url) => ({
      files: {
        ".gemini/settings.json": JSON.stringify({
          security: { auth: { selectedType: "gemini-api-key" } },
          privacy: { usageStatisticsEnabled: false },
          general: { enableAutoUpdate: false },
        }),
      },
      env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: key, GEMINI_CLI_TRUST_WORKSPACE: "true" },
    }),
    args: (resume) => ["-m", "gemini-3.1-flash-lite", ...resume, "-p", "Go."],
    read: (file_path) => ({ tool: "read_file", input: { file_path } }),
  },
};

test.each(Object.entries(AGENTS))("%s", { timeout: 300_000 }, async (_title, agent) => {
  expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
  let results = [];
  const upstream = await provider(
    speaking((request) => {
      const isSideRequest = !JSON.stringify(request.body).includes(`"${agent.read("").tool}"`);
      if (isSideRequest) return { text: "A title." };
      ({ results } = request);
      const original = /original: (\S+\.txt)/.exec(results.join("\n"))?.[1] ?? "no-marker";
      return (
        [agent.read(join(project, "build.log")), agent.read(original)][request.calls] ?? { text: "ALL-DONE" }
      );
    }),
  );
  upstream.server.on("upgrade", (_request, socket) =>
    socket.end("HTTP/1.1 426 Upgrade Required\r\ncontent-length: 0\r\n\r\n"),
  );
  const user = agent.setUp(`${upstream.origin}/gateway`);
  const home = tempFolder({ ...user.files, "project/build.log": LOG });
  const [project, bin] = [join(home, "project"), join(home, "bin")];
  mkdirSync(bin);
  symlinkSync(agent.program ?? join(modules, ".bin", agent.name), join(bin, agent.name));
  const env = {
    ...user.env,
    HOME: home,
    FRESHCUT_HOME: join(home, ".freshcut"),
    PATH: `${bin}:${process.env.PATH}`,
  };
  execFileSync("git", ["init", "--quiet"], { cwd: project, env });
  const options = { cwd: project, env };
  const finished = { code: 0, stdout: expect.stringContaining("ALL-DONE") };

  const first = await freshcut(home, ["wrap", agent.name, "--", ...agent.args([])], options);
  expect(first).toMatchObject(finished);
  const sent = results;
  const shortened = sent.find((text) => text.includes("[freshcut"));
  expect(shortened).toContain("WARN the disk is slow");
  expect(shortened.length).toBeLessThan(LOG.length / 5);
  expect(LOG.split("\n").filter((line) => !sent.at(-1).includes(line))).toEqual([]);

  const resume = /freshcut wrap \w+ -- (.*)/.exec(first.stderr)[1].split(" ");
  results = [];
  expect(await freshcut(home, ["wrap", agent.name, "--", ...agent.args(resume)], options)).toMatchObject(
    finished,
  );
  expect(results).toEqual(sent);
  if (!agent.detached) return;

  const [pattern, resumeDetached] = agent.detached;
  const history = () => {
    const { messages, input } = upstream.requests.findLast(({ body }) => body.includes("[freshcut")).json();
    // A client moves its cache marker, and writes a lone text block as a string once the marker has gone.
    const plain = (key, value) =>
      key === "cache_control"
        ? undefined
        : key === "content" && typeof value === "string"
          ? [{ type: "text", text: value }]
          : value;
    // Classic Codex derives the id of its first message from the conversation's id, which is new.
    if (input?.[0].role === "developer") delete input[0].id;
    return JSON.parse(JSON.stringify(messages ?? input, plain));
  };
  const before = history();
  const { stderr } = await freshcut(
    home,
    ["detach", filesUnder(home).find((file) => pattern.test(file))],
    options,
  );
  results = [];
  expect(
    await start(agent.name, agent.args(resumeDetached(stderr.trim().split(" ").at(-1))), options).ended,
  ).toMatchObject(finished);
  expect(results).toEqual(sent);
  expect(history().slice(0, before.length)).toEqual(before);
});
