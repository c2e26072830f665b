import { spawn } from "node:child_process";
import { once } from "node:events";

const KEPT_CHARS = 4000;
const LAST_OUTPUT_MS = 500;

/** Runs a shell line or a list of arguments, and ends all that it started when it ends or `signal` fires. */
export async function runCommand(
  command: string | readonly string[],
  { cwd, env, signal }: { cwd: string; env: NodeJS.ProcessEnv; signal: AbortSignal },
): Promise<{ succeeded: boolean; printed: string }> {
  const [program = "", ...args] = [command].flat();
  const hasGroups = process.platform !== "win32";
  const child = spawn(program, args, {
    cwd,
    env: { ...env, PWD: cwd },
    shell: typeof command === "string",
    detached: hasGroups,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let printed = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text: string) => (printed = (printed + text).slice(-KEPT_CHARS)));

  const endGroup = (): void => {
    try {
      if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  };
  // In a group of its own, it would not get the terminal's Ctrl-C.
  const endBoth = (name: NodeJS.Signals): void => {
    endGroup();
    process.kill(process.pid, name);
  };
  process.once("SIGINT", endBoth).once("SIGTERM", endBoth);
  signal.addEventListener("abort", endGroup);
  child.once("exit", () => {
    endGroup();
    // A daemon that left the group may hold the pipes open for ever.
    setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), LAST_OUTPUT_MS).unref();
  });
  try {
    const [code] = await once(child, "close");
    return { succeeded: code === 0, printed };
  } finally {
    process.off("SIGINT", endBoth).off("SIGTERM", endBoth);
    signal.removeEventListener("abort", endGroup);
  }
}
