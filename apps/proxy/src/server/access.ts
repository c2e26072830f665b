import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";

const TOKEN_HEADER = "x-freshcut-token";
/** Some clients can set a base URL and no header. */
const TOKEN_PATH = /^\/_token\/([^/?]*)(?=\/)/;

const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Compares in a time that says nothing of the token. */
export function isSameToken(given: string | undefined, token: string): boolean {
  return given !== undefined && timingSafeEqual(digestOf(given), digestOf(token));
}

export function bearerOf({ authorization }: IncomingHttpHeaders): string | undefined {
  return authorization?.replace(/^Bearer /i, "");
}

/** Takes the token off a request, wherever it is, so that it cannot go upstream. Returns whether the request may pass. */
export function takeToken(request: IncomingMessage, token: string | undefined): boolean {
  const { headers, url = "" } = request;
  const presented = [headers[TOKEN_HEADER]?.toString(), TOKEN_PATH.exec(url)?.[1], bearerOf(headers)];
  request.url = url.replace(TOKEN_PATH, "");
  delete headers[TOKEN_HEADER];
  if (token === undefined) return true;

  for (const [name, value] of Object.entries(headers))
    if (String(value).includes(token)) delete headers[name];
  return presented.some((given) => isSameToken(given, token));
}
