import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { basename, join } from "node:path";

const SYSTEMD_UNIT = "freshcut.service";
const LAUNCHD_LABEL = "dev.freshcut.service";

/** How the service is run. */
export interface Job {
  argv: string[];
  env: Record<string, string>;
}

/** A program that starts the service at login, and again if it ends. */
export interface ServiceManager {
  name: string;
  /** Whether it manages this user's services here. A container may have the program and no such manager. */
  isPresent(): boolean;
  unitFile(): string;
  unitText(job: Job): string;
  /** Starts the service from this file, in place of any that the manager was running. */
  start(file: string): void;
  /** Stops the service, and no longer starts it at login. */
  stop(): void;
}

const attempt = (program: string, ...args: string[]): ReturnType<typeof spawnSync> =>
  spawnSync(program, args, { encoding: "utf8", timeout: 60_000 });

function run(program: string, ...args: string[]): void {
  const { status, stderr, error } = attempt(program, ...args);
  if (status === 0) return;
  throw new Error(`\`${program} ${args.join(" ")}\` failed: ${error?.message ?? String(stderr).trim()}`);
}

/** systemd reads C's escapes within quotes, and expands "%h" and the like. */
const systemdWord = (word: string): string => JSON.stringify(word).replaceAll("%", "%%");

const systemd: ServiceManager = {
  name: "systemd",
  isPresent: () => attempt("systemctl", "--user", "show-environment").status === 0,
  unitFile: () =>
    join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "systemd/user", SYSTEMD_UNIT),
  unitText({ argv: [program = "", ...args], env }) {
    // It expands "$NAME" too, but only in the arguments.
    const words = [program, ...args.map((arg) => arg.replaceAll("$", "$$$$"))];
    const variables = Object.entries(env).map(
      ([name, value]) => `Environment=${systemdWord(`${name}=${value}`)}`,
    );
    return `[Unit]
Description=Freshcut
StartLimitIntervalSec=0

[Service]
ExecStart=${words.map(systemdWord).join(" ")}
${variables.join("\n")}
Restart=always
RestartSec=2

[Install]
WantedBy=default.target
`;
  },
  start() {
    run("systemctl", "--user", "daemon-reload");
    run("systemctl", "--user", "enable", SYSTEMD_UNIT);
    run("systemctl", "--user", "restart", SYSTEMD_UNIT);
  },
  stop: () => run("systemctl", "--user", "disable", "--now", SYSTEMD_UNIT),
};

const xml = (tag: string, text: string): string =>
  `<${tag}>${text.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`)}</${tag}>`;
const domain = (): string => `gui/${process.getuid?.()}`;

const launchd: ServiceManager = {
  name: "launchd",
  isPresent: () => attempt("launchctl", "print", domain()).status === 0,
  unitFile: () => join(homedir(), "Library/LaunchAgents", `${LAUNCHD_LABEL}.plist`),
  unitText({ argv, env }) {
    const variables = Object.entries(env).map(([name, value]) => xml("key", name) + xml("string", value));
    return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${xml("string", LAUNCHD_LABEL)}
  <key>ProgramArguments</key><array>${argv.map((word) => xml("string", word)).join("")}</array>
  <key>EnvironmentVariables</key><dict>${variables.join("")}</dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><true/>
</dict>
</plist>
`;
  },
  start(file) {
    launchd.stop();
    run("launchctl", "bootstrap", domain(), file);
  },
  stop() {
    const target = `${domain()}/${LAUNCHD_LABEL}`;
    if (attempt("launchctl", "print", target).status === 0) run("launchctl", "bootout", target);
  },
};

export function presentManager(): ServiceManager | undefined {
  return [systemd, launchd].find((manager) => manager.isPresent());
}

export function managerOf(unitFile: string): ServiceManager {
  return basename(unitFile) === SYSTEMD_UNIT ? systemd : launchd;
}
