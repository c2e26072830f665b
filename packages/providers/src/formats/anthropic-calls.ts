import type { ToolCall } from "@freshcut/core";
import { type JsonObject, number, object, objects, string } from "../json/access.ts";
import { JsonBudget } from "../json/budget.ts";
import { callWithJsonArguments } from "./timeline.ts";
import type { Reply } from "./wire-format.ts";

type Calls = Pick<Reply, "calls" | "openCalls">;

export function callOf(block: JsonObject): ToolCall {
  const feedsProgram = (object(block.caller).type ?? "direct") !== "direct";
  return { id: string(block.id) ?? "", tool: string(block.name) ?? "", input: block.input, feedsProgram };
}

/** What an event changes about a reply's calls. A stream opens a call, sends its input in pieces, and closes it. */
export function callsAfter(event: JsonObject, { calls = [], openCalls = {} }: Calls): Calls {
  const index = number(event.index);
  if (index === undefined) {
    const whole = objects(object(event.message ?? event).content).filter(({ type }) => type === "tool_use");
    return whole.length > 0 ? { calls: whole.map(callOf) } : {};
  }

  const block = object(event.content_block);
  if (block.type === "tool_use")
    return { openCalls: { ...openCalls, [index]: { call: callOf(block), json: "" } } };

  const { [index]: open, ...others } = openCalls;
  if (!open) return {};
  const { call } = open;
  const json = open.json + (string(object(event.delta).partial_json) ?? "");
  if (event.type !== "content_block_stop") return { openCalls: { ...others, [index]: { call, json } } };
  if (!new JsonBudget().take(json)) return { openCalls: others };
  const closed = json === "" ? call : callWithJsonArguments(call.id, call.tool, json, call.feedsProgram);
  return { calls: [...calls, closed], openCalls: others };
}
