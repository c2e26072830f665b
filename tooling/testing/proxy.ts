import { onTestFinished } from "vitest";
import { startProxyProcess } from "./process.ts";

/** The built proxy, for one test. */
export async function builtProxy(home, upstream, args = [], options = {}) {
  const running = await startProxyProcess(home, upstream, args, options);
  onTestFinished(() => running.stop());
  return running;
}
