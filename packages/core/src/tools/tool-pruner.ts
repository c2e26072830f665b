import type { Entry, ToolCall } from "../conversation.ts";
import { createPruner, type Pruner, type PrunerOptions } from "../pruner.ts";
import { type RecoveryTool, recoveryTool } from "../recovery-tool.ts";
import { memoryStore } from "../store/memory-store.ts";

/** A pruner's options, for one that wraps tools. Its markers name the `read_original` tool. */
export type WrapOptions = Omit<PrunerOptions, "recovery">;

/** A pruner, and the tool that reads its originals. */
export function toolPruner({ store = memoryStore(), ...options }: WrapOptions): {
  pruner: Pruner;
  reader: RecoveryTool;
} {
  const reader = recoveryTool(store);
  return { reader, pruner: createPruner({ ...options, store, recovery: reader.recovery }) };
}

/** The calls and results of one conversation, which pointers need. */
export class CallHistory {
  readonly #entries: Entry[] = [];

  /** Notes a call, and gives the history as it stood before. Calls that run at the same time do not see each other's results. */
  begin(call: ToolCall): { history: readonly Entry[]; finish(this: void, text: string): void } {
    const history = [...this.#entries];
    this.#entries.push({ kind: "call", call });
    return {
      history,
      finish: (text) => void this.#entries.push({ kind: "result", id: call.id, text, call }),
    };
  }
}
