// Installs, builds and runs a task on a machine that has only Node and npm.
import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { join, resolve } from "node:path";

const root = join(import.meta.dirname, "../..");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", FRESHCUT_BOOTSTRAP: "1" };
// Left over from `npm install --global`, these would send npx to the global folder.
for (const name of ["npm_config_global", "npm_config_prefix", "npm_config_location"]) delete env[name];

/** Runs the pinned pnpm. Its output goes to stderr unless it is the task's own result. */
function pnpm(args, stdio = ["ignore", 2, 2]) {
  const { status, error } = spawnSync(
    "npx",
    ["--yes", "--allow-scripts=pnpm", "--package", packageManager, "pnpm", ...args],
    { cwd: root, env, stdio, shell: process.platform === "win32" },
  );
  if (error) console.error(`Could not run npx: ${error.message}. Install Node 20.19 or later, with npm.`);
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  pnpm(["install", "--frozen-lockfile", "--reporter=append-only", "--config.confirmModulesPurge=false"]);
}

function build(...more) {
  install();
  pnpm(["exec", "turbo", "run", "build", ...more, "--output-logs=errors-only"]);
}

const tasks = {
  start(args) {
    build();
    const binary = join(root, "apps/freshcut/dist/index.js");
    const child = spawn(process.execPath, [binary, ...(args.length > 0 ? args : ["proxy"])], {
      cwd: process.env.INIT_CWD,
      stdio: "inherit",
    });
    // The terminal sends SIGINT to the whole group, so the child already has it.
    process.on("SIGINT", () => {});
    for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
    child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
  },
  test(args) {
    build();
    pnpm(["exec", "vitest", "run", ...args], "inherit");
  },
  pack([folder = "tarballs"]) {
    build("types");
    pnpm([
      "--filter",
      "./packages/*",
      "--filter",
      "./apps/*",
      "pack",
      "--pack-destination",
      resolve(process.env.INIT_CWD ?? ".", folder),
    ]);
  },
  version() {
    install();
    pnpm(["exec", "changeset", "version"], "inherit");
  },
  publish(args) {
    build("types");
    pnpm(["exec", "changeset", "publish", ...args], "inherit");
  },
  /** npm runs this when it installs from a git URL, which takes the root package alone. So that gets a bundle. */
  prepare() {
    if (process.env.FRESHCUT_BOOTSTRAP || process.env.npm_config_user_agent?.startsWith("pnpm")) return;
    build();
    pnpm(["--filter", "freshcut", "exec", "tsup", "--config", "../../tooling/config/bundle.ts"]);
  },
  pnpm: (args) => pnpm(args, "inherit"),
};

const [task, ...args] = process.argv.slice(2);
tasks[task](args);
