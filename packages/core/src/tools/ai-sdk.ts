import { z } from "zod";
import type { Entry, ToolCall, ToolResult } from "../conversation.ts";
import { Lru } from "../lru.ts";
import { toolPruner, type WrapOptions } from "./tool-pruner.ts";

const REMEMBERED_CALLS = 2000;

/** What the SDK sends to the model for a tool's output. */
type ModelOutput = { type: string; value?: unknown };
type Message = { role: string; content: unknown };
type Outcome = { toolCallId: string; input: unknown; output: unknown };
interface SdkTool {
  execute?(input: unknown, options: { toolCallId: string; messages: readonly Message[] }): unknown;
  toModelOutput?(outcome: Outcome): ModelOutput | PromiseLike<ModelOutput>;
}

/** The `read_original` tool, in the form of the Vercel AI SDK. */
export interface AiSdkReader {
  /** For the model. */
  description: string;
  /** Its arguments. */
  inputSchema: z.ZodType<{ id: string; first_line: number | null; last_line: number | null }>;
  /** Reads an original. */
  execute(this: void, input: unknown): Promise<string>;
}

const partSchema = z.looseObject({
  type: z.string(),
  text: z.string().default(""),
  toolCallId: z.string().default(""),
  toolName: z.string().default(""),
  input: z.unknown().optional(),
  output: z.looseObject({ type: z.string(), value: z.unknown().optional() }).optional(),
});

function textOf({ type, value }: ModelOutput): string | undefined {
  if (type === "json") return JSON.stringify(value);
  return type === "text" && typeof value === "string" ? value : undefined;
}

/**
 * Wraps the tools of the Vercel AI SDK, and adds `read_original`. Your code still gets each whole output; only the model's
 * copy is shortened. Pointers lead only to what is in the `messages` of that step.
 *
 * @example
 * ```ts
 * await generateText({ model, prompt, tools: pruneAiTools({ search, getOrders }) });
 * ```
 */
export function pruneAiTools<Tools extends Record<string, object>>(
  tools: Tools,
  options: WrapOptions = {},
): Tools & { read_original: AiSdkReader } {
  const { pruner, reader } = toolPruner(options);
  /** The messages before each call that ran here, until its output is decided. */
  const running = new Lru<readonly Message[]>(REMEMBERED_CALLS);
  /** The messages hold the short text, and a result is known by its original. */
  const shortened = new Lru<{ sent: string; original: string }>(REMEMBERED_CALLS);

  function entriesOf(messages: readonly Message[]): Entry[] {
    const calls = new Map<string, ToolCall>();
    return messages.flatMap(({ role, content }) =>
      (Array.isArray(content) ? content : [{ type: "text", text: content }]).flatMap((given): Entry[] => {
        const { data: part } = partSchema.safeParse(given);
        if (part?.type === "text")
          return [
            { kind: role === "user" ? "user" : role === "assistant" ? "model" : "system", text: part.text },
          ];
        if (part?.type === "tool-call") {
          const call = { id: part.toolCallId, tool: part.toolName, input: part.input };
          calls.set(call.id, call);
          return [{ kind: "call", call }];
        }
        const text = part?.output && textOf(part.output);
        if (!part || text === undefined) return [];
        const known = shortened.get(part.toolCallId);
        return [
          {
            kind: "result",
            id: part.toolCallId,
            call: calls.get(part.toolCallId),
            text: known?.sent === text ? known.original : text,
          },
        ];
      }),
    );
  }

  async function shorten(call: ToolCall, output: ModelOutput): Promise<ModelOutput> {
    const original = textOf(output);
    if (original === undefined) return output;
    const messages = running.get(call.id);
    const result: ToolResult = { kind: "result", id: call.id, text: original, call };
    // The SDK asks again when it rebuilds a saved conversation. That output is old, and gets only what was decided for it.
    const { results } = await pruner.admitRequest({
      entries: [...entriesOf(messages ?? []), { kind: "call", call }, result],
      replayOnly: messages === undefined,
      keepsSentText: true,
    });
    running.set(call.id, []);
    const sent = results.at(-1)?.decision.text;
    if (!sent) return output;
    shortened.set(call.id, { sent, original });
    return { ...output, type: "text", value: sent };
  }

  function wrap(name: string, tool: SdkTool): SdkTool {
    const execute = tool.execute?.bind(tool);
    if (!execute) return tool;
    return {
      ...tool,
      execute(input, given) {
        running.set(given.toolCallId, given.messages);
        return execute(input, given);
      },
      async toModelOutput(outcome) {
        const { toolCallId: id, input, output } = outcome;
        const usual =
          typeof output === "string"
            ? { type: "text", value: output }
            : { type: "json", value: output ?? null };
        return shorten({ id, tool: name, input }, (await tool.toModelOutput?.(outcome)) ?? usual);
      },
    };
  }

  const wrapped = Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, wrap(name, tool)]));
  const readOriginal = {
    description: reader.description,
    inputSchema: z.object({ id: z.string(), first_line: z.int().nullable(), last_line: z.int().nullable() }),
    execute: reader.run,
  };
  return { ...(wrapped as Tools), read_original: readOriginal };
}
