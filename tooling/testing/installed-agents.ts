import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "#testing/folders";

const modules = join(process.env.AGENTS_FOLDER, "node_modules");
const key = "sk-proj-dummy";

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
export const AGENTS = {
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
          // opencode adds this to a file that lacks it.
          $schema: "https://opencode.ai/config.json",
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

/** A throwaway home in which `agent` is on PATH and set to use `url`. `files` go in that home. */
export function homeFor(agent, url, files) {
  const user = agent.setUp(url);
  const home = tempFolder({ ...user.files, ...files });
  const project = join(home, "project");
  const bin = join(home, "bin");
  mkdirSync(bin);
  symlinkSync(agent.program ?? join(modules, ".bin", agent.name), join(bin, agent.name));
  const env = {
    ...user.env,
    HOME: home,
    FRESHCUT_HOME: join(home, ".freshcut"),
    PATH: `${bin}:${process.env.PATH}`,
  };
  execFileSync("git", ["init", "--quiet"], { cwd: project, env });
  return { home, project, options: { cwd: project, env } };
}
