import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
export const BINARY = join(ROOT, "apps/freshcut/dist/index.js");

/** Starts a program with an environment that holds only PATH and what is given. */
export function start(command, args, { env = {}, input, ...options } = {}) {
  const child = spawn(command, args, { ...options, env: { PATH: process.env.PATH, ...env } });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] = (printed[stream] + text).slice(-20_000_000);
    });
  }
  child.stdin.on("error", () => {}).end(input);
  const ended = once(child, "close").then(([code, signal]) => ({ code, signal, ...printed }));
  return {
    child,
    printed,
    ended,
    /** Resolves with the first match in what the program prints. */
    waitFor: (pattern) =>
      new Promise<RegExpExecArray>((resolve, reject) => {
        const look = () => {
          const match = pattern.exec(printed.stderr + printed.stdout);
          if (!match) return;
          for (const stream of [child.stdout, child.stderr]) stream.off("data", look);
          resolve(match);
        };
        for (const stream of [child.stdout, child.stderr]) stream.on("data", look);
        look();
        ended.then(({ stderr }) => reject(new Error(`It ended first: ${stderr}`)), reject);
      }),
    stop: (signal: NodeJS.Signals = "SIGKILL") => {
      child.kill(signal);
      return ended;
    },
  };
}

/** Starts the built binary with `home` as its state, its user's home and its working folder. */
export const startFreshcut = (home, args, { env = {}, ...options } = {}) =>
  start(process.execPath, [BINARY, ...args], {
    cwd: home,
    env: { HOME: home, FRESHCUT_HOME: home, ...env },
    ...options,
  });

export const freshcut = (home, args, options = {}) => startFreshcut(home, args, options).ended;

/** Starts `freshcut proxy` on a free port, in front of a loopback provider. */
export async function startProxyProcess(home, upstream, args = [], options = {}) {
  const running = startFreshcut(home, ["proxy", "--port", "0", "--upstream", upstream, ...args], options);
  const [, origin] = await running.waitFor(/listening on (http:\S+\d)/);
  return { ...running, origin };
}
