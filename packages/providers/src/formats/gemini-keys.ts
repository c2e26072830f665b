import type { JsonObject } from "../json/access.ts";

/** The spelling of a field that `holder` uses. Google takes both `functionResponse` and `function_response`. */
export function keyIn(holder: JsonObject, camelCase: string): string {
  return holder[camelCase]
    ? camelCase
    : camelCase.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** The field that holds the request itself, as a Google login or a token count sends it. */
export function wrapperOf(body: JsonObject): string | undefined {
  return ["request", keyIn(body, "generateContentRequest")].find((key) => body[key]);
}
