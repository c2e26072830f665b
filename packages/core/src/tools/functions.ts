import { jsonOf } from "../admission/json-of.ts";
import { FreshcutError } from "../errors.ts";
import { randomId } from "../identity.ts";
import { Lru } from "../lru.ts";
import type { ToolSpec } from "../optimizer/adapter.ts";
import { CallHistory, toolPruner, type WrapOptions } from "./tool-pruner.ts";

const REMEMBERED_CONVERSATIONS = 1000;

function textOf(returned: unknown): string {
  if (returned === undefined) return "";
  return typeof returned === "string" ? returned : jsonOf(returned);
}

/** What your loop may say of one call. */
export interface CallDetails {
  /** The provider's id for the call. Default: a new one. */
  id?: string;
  /** Names the conversation. Pointers need it. Give a new name once you trim or compact its history. */
  conversation?: string;
}

/** Your functions, each now giving the text for the model, and `read_original` with the `spec` to offer it by. */
export type PrunedFunctions<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (input: infer Input) => unknown
    ? (input: Input, details?: CallDetails) => Promise<string>
    : never;
} & { read_original: ((input: unknown) => Promise<string>) & { spec: ToolSpec } };

/**
 * Wraps plain functions that take a tool's arguments, and adds `read_original`. An output that is no string becomes JSON.
 *
 * @example
 * ```ts
 * const tools = pruneFunctions({ search, getOrders });
 * const content = await tools[call.name](call.input, { id: call.id, conversation: chatId });
 * ```
 */
export function pruneFunctions<Functions extends Record<string, (input: never) => unknown>>(
  functions: Functions,
  options: WrapOptions = {},
): PrunedFunctions<Functions> {
  const { pruner, reader } = toolPruner(options);
  const histories = new Lru<CallHistory>(REMEMBERED_CONVERSATIONS);

  function wrap(
    tool: string,
    run: (input: never) => unknown,
  ): (input: never, details?: CallDetails) => Promise<string> {
    if (typeof run !== "function")
      throw new FreshcutError("invalid-input", `The tool ${tool} is not a function.`);
    return async (input, { id = randomId(), conversation } = {}) => {
      const call = { id, tool, input };
      const calls =
        conversation === undefined
          ? undefined
          : (histories.get(conversation) ?? histories.set(conversation, new CallHistory()));
      const begun = calls?.begin(call);
      const returned = await run(input);
      const output = textOf(returned);
      // With no name, the call is a conversation of its own, so that it cannot affect another user's.
      const { text } = await pruner.admit({ ...call, output, history: begun?.history ?? [], conversation });
      begun?.finish(output);
      return text;
    };
  }

  const { name, description, parameters } = reader;
  const wrapped = Object.fromEntries(Object.entries(functions).map(([tool, run]) => [tool, wrap(tool, run)]));
  const readOriginal = Object.assign((input: unknown) => reader.run(input), {
    spec: { name, description, parameters },
  });
  return { ...wrapped, read_original: readOriginal } as PrunedFunctions<Functions>;
}
