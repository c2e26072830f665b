import type { RequestHead } from "../formats/wire-format.ts";

/** How a request is paid for, as far as its headers tell. */
export type Login = "key" | "subscription" | "unknown";

/** Anthropic's access, refresh and session tokens: `sk-ant-oat01-…`. */
const ANTHROPIC_LOGIN_TOKEN = /^sk-ant-(?:oat|ort|sid)/;
/** Keys that are billed by use: Anthropic's, OpenAI's new and old ones, and OpenRouter's. Plans also issue keys that start with `sk-`. */
const METERED_KEY = /^sk-(?:ant-api\d*-|proj-|svcacct-|[A-Za-z\d]{20}T3BlbkFJ|or-v1-)/;
/** The user agent of Anthropic's own SDKs: `Anthropic/JS 1.25.0`, `AsyncAnthropic/Python 1.2.0`. */
const ANTHROPIC_SDK = /^(?:Async)?Anthropic\w*\//;
const CREDENTIAL_HEADERS = ["authorization", "x-api-key", "api-key", "x-goog-api-key"];

/** Each credential in a request's headers, without the word `Bearer`. */
export function credentialsIn(headers: RequestHead["headers"]): string[] {
  return CREDENTIAL_HEADERS.flatMap((name) => headers[name] ?? [])
    .map((value) => value.replace(/^\s*bearer\b/i, "").trim())
    .filter(Boolean);
}

export function loginOf({ path, headers }: RequestHead): Login {
  if ("chatgpt-account-id" in headers || path.includes("/v1internal")) return "subscription";
  const credentials = credentialsIn(headers);
  const keys = credentials.filter((credential) => METERED_KEY.test(credential));
  const betas = String(headers["anthropic-beta"]);
  const hasOauthBeta = /\boauth-/.test(betas);
  if (!hasOauthBeta && keys.length > 0 && keys.length === credentials.length) return "key";

  // The SDKs send the same beta with OAuth and federation tokens that are billed by use.
  const isPlainSdk = ANTHROPIC_SDK.test(String(headers["user-agent"])) && !/\bclaude-code-/.test(betas);
  const hasLoginToken = credentials.some((credential) => ANTHROPIC_LOGIN_TOKEN.test(credential));
  const isClaudeLogin = hasLoginToken || (hasOauthBeta && keys.length === 0 && !headers["x-api-key"]);
  return isClaudeLogin && !isPlainSdk ? "subscription" : "unknown";
}
