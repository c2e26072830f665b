import type { RequestHead } from "@freshcut/providers";

const CHATGPT = "https://chatgpt.com/backend-api";

/** Where a request goes: an origin, and a path with its query. */
export interface Destination {
  origin: string;
  path: string;
}

/** Puts a request's path under a base URL. The path is never parsed as a URL, so it cannot name another host. */
export function under(base: string, path: string): Destination {
  const { origin, pathname } = new URL(base);
  const prefix = pathname.replace(/\/+$/, "");
  // Base URLs are written both with and without the API's version.
  const repeats = prefix.endsWith("/v1") && path.startsWith("/v1/");
  return { origin, path: prefix + (repeats ? path.slice("/v1".length) : path) };
}

/** The provider that a request was meant for, judged by its path and headers. */
export function defaultDestination(head: RequestHead): Destination {
  const { headers } = head;
  // Codex leaves the version to its base URL.
  const path = /^\/(?:responses|models)\b/.test(head.path) ? `/v1${head.path}` : head.path;
  if ("chatgpt-account-id" in headers || path.startsWith("/backend-api/")) {
    return under(
      CHATGPT,
      path.replace(/^\/backend-api(?=\/)|^(\/v1)(?=\/)/, (_, v1) => (v1 ? "/codex" : "")),
    );
  }
  if (path.startsWith("/v1internal")) return under("https://cloudcode-pa.googleapis.com", path);
  if (
    "x-goog-api-key" in headers ||
    /^\/v1(?:beta|alpha)\/|:(?:\w*enerateContent|countTokens)\b/.test(path)
  ) {
    return under("https://generativelanguage.googleapis.com", path);
  }
  const isAnthropic =
    "anthropic-version" in headers ||
    "x-api-key" in headers ||
    String(headers["user-agent"]).startsWith("claude-") ||
    /^\/v1\/messages\b|^\/api\//.test(path);
  return under(isAnthropic ? "https://api.anthropic.com" : "https://api.openai.com", path);
}
