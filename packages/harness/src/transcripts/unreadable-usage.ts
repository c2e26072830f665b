import { tokenCount } from "@freshcut/providers/internal";
import { type JsonObject, object, objects } from "@freshcut/providers/json";

/** The name of a count: `input_tokens`, `cacheRead`. */
const COUNT_NAME = /_tokens$|^(?:input|output|cached|cacheRead|cacheWrite|thoughts|total)$/;

/** The places where the agents record a request's usage. */
function usagesIn(record: JsonObject): unknown[] {
  return [
    record.tokens,
    object(record.message).usage,
    object(record.metadata).usage,
    object(object(record.payload).info).last_token_usage,
    object(object(record.extra).response).usage,
    ...objects(record.parts).map((part) => part.tokens),
  ];
}

function isUnreadable(usage: unknown): boolean {
  if (typeof usage === "string") return true;
  return Object.entries(object(usage)).some(
    ([name, value]) => COUNT_NAME.test(name) && typeof value === "string" && tokenCount(value) === undefined,
  );
}

/** How many records have usage in text that is no plain number, such as `"12k"`. */
export function countUnreadableUsage(records: JsonObject[]): number {
  return records
    .flatMap((record) => [record, ...objects(record.messages)])
    .filter((record) => usagesIn(record).some(isUnreadable)).length;
}
