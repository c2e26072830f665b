import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** For a process that is ours alone. It also defines `gc`, which is called after a very large request. */
export function keepHeapSmall(): void {
  // Each request leaves megabytes of garbage, and by default V8 lets a heap grow to four times its live size.
  // Much less than this brings a full collection every few requests.
  setFlagsFromString("--heap-growing-percent=50");
  setFlagsFromString("--expose-gc");
  globalThis.gc ??= runInNewContext("gc");
}
