import { FreshcutError, messageOf } from "../errors.ts";

/** These keep what they hold out of JSON's sight, whatever fields they have beside it. */
const OPAQUE = ["Map", "Set", "Error"];
const PLAIN = ["Object", "Array"];

function typeOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** `JSON.stringify` would write a `Map`, a `Promise` or an object with only private fields as `{}`. */
function refusingLoss(key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const type =
    typeOf(value) === "Object"
      ? (Object.getPrototypeOf(value)?.constructor?.name ?? "Object")
      : typeOf(value);
  const isEmpty = ArrayBuffer.isView(value) && value.byteLength === 0;
  const showsNothing = !PLAIN.includes(type) && !isEmpty && Object.keys(value).length === 0;
  const isLost = OPAQUE.includes(type) || showsNothing;
  if (isLost) throw new Error(`${key === "" ? "it" : `its field ${JSON.stringify(key)}`} is of type ${type}`);
  return value;
}

/** A tool's output as JSON. It throws, and names the part, if JSON would lose any of it. */
export function jsonOf(output: unknown): string {
  try {
    const json = JSON.stringify(output, refusingLoss);
    if (json === undefined) throw new Error(`it is of type ${typeOf(output)}`);
    return json;
  } catch (cause) {
    throw new FreshcutError(
      "invalid-input",
      `A tool's output must be a string, a value that JSON can hold, or MCP content blocks (${messageOf(cause)}).`,
      { cause },
    );
  }
}
