import { type JsonObject, object } from "../json/access.ts";
import type { Binding, RequestHead } from "./wire-format.ts";

const BETA = "thinking-binding-controls-2026-08-01";
const REFUSAL =
  /bound to a different conversation|invalid\W+signature\W+in\W+thinking|prefix_(?:binding_)?mismatch|thinking[^"]{0,80}\bbound\b/i;
/** The API refuses `block_binding` beside these. */
const WITHOUT_BINDING = ["disabled", "between_tools"];

export function anthropicBinding(body: JsonObject, headers: RequestHead["headers"]): Binding {
  // Every model that binds its thinking thinks adaptively unless it is told otherwise.
  const given: JsonObject = { type: "adaptive", ...object(body.thinking) };
  if (WITHOUT_BINDING.includes(String(given.type))) return { refusal: REFUSAL };
  const thinking = {
    ...given,
    block_binding: { ...object(given.block_binding), prefix_mismatch_behavior: "drop_block" },
  };
  const betas = [headers["anthropic-beta"] ?? []].flat().flatMap((list) => list.split(/\s*,\s*/));
  const beta = [...new Set([...betas, BETA])].filter(Boolean).join(",");
  return { refusal: REFUSAL, drop: { set: { thinking }, headers: { "anthropic-beta": beta } } };
}
