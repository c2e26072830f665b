import { randomId } from "../identity.ts";
import { Lru } from "../lru.ts";
import { memoize } from "../memoize.ts";
import { CallHistory, toolPruner, type WrapOptions } from "./tool-pruner.ts";

const REMEMBERED_CONVERSATIONS = 1000;

type RunContext = { context?: unknown };
type Details = { toolCall?: { callId?: string; caller?: { type?: string } } };
interface FunctionTool {
  type: string;
  name: string;
  outputSchema?: unknown;
  invoke(run: RunContext, input: string, details?: Details): Promise<unknown>;
}

/** How the tools of the OpenAI Agents SDK are wrapped. */
export interface AgentToolOptions<Context = never> extends WrapOptions {
  /**
   * Names the conversation that a run belongs to, so that pointers can lead to its earlier runs. Give a new name once you
   * trim or compact its history. Default: each run is a conversation of its own.
   */
  conversation?(this: void, context: Context): string;
}

/** The SDK sends an image or a file as such, and everything else as text. */
function textOf(output: unknown): string | undefined {
  if (typeof output === "string") return output;
  const parts = [output].flat().map((part) => ({ ...(part as { type?: unknown; text?: unknown }) }));
  const [{ type, text } = {}] = parts;
  if (!parts.some((part) => ["text", "image", "file"].includes(String(part.type))))
    return JSON.stringify(output);
  return parts.length === 1 && type === "text" && typeof text === "string" ? text : undefined;
}

function parsed(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    return input;
  }
}

/**
 * Wraps the function tools of the OpenAI Agents SDK, and adds `read_original`. Wrap the tools of each agent apart, since one
 * agent may not see another's outputs.
 *
 * @example
 * ```ts
 * new Agent({ name: "support", tools: pruneAgentTools([search, getOrders]) });
 * ```
 */
export function pruneAgentTools<Tool extends object, Context = never>(
  tools: readonly Tool[],
  { conversation: conversationOf, ...options }: AgentToolOptions<Context> = {},
): Tool[] {
  const { pruner, reader } = toolPruner(options);
  const histories = new Lru<CallHistory>(REMEMBERED_CONVERSATIONS);
  const ownConversation = memoize((_run: RunContext) => ({ name: randomId(), calls: new CallHistory() }));

  function conversationFor(run: RunContext): { name: string; calls: CallHistory } {
    const name = conversationOf?.(run.context as Context);
    if (name === undefined) return ownConversation(run);
    return { name, calls: histories.get(name) ?? histories.set(name, new CallHistory()) };
  }

  function wrap(tool: FunctionTool): FunctionTool {
    // An output with a schema must still fit it.
    if (tool.type !== "function" || tool.outputSchema) return tool;
    return {
      ...tool,
      async invoke(run, input, details) {
        const { callId: id = randomId(), caller } = details?.toolCall ?? {};
        const call = {
          id,
          tool: tool.name,
          input: parsed(input),
          feedsProgram: (caller?.type ?? "direct") !== "direct",
        };
        const { name, calls } = conversationFor(run);
        const { history, finish } = calls.begin(call);
        const output = await tool.invoke(run, input, details);
        const original = textOf(output);
        if (original === undefined) return output;
        const { text } = await pruner.admit({ ...call, output: original, history, conversation: name });
        finish(original);
        return text === original ? output : text;
      },
    };
  }

  const readOriginal = {
    type: "function",
    name: reader.name,
    description: reader.description,
    parameters: reader.parameters,
    strict: true,
    invoke: (_run: RunContext, input: string) => reader.run(parsed(input)),
    needsApproval: async () => false,
    isEnabled: async () => true,
  };
  return [...tools.map((tool) => wrap(tool as FunctionTool)), readOriginal] as Tool[];
}
