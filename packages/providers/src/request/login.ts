import type { RequestHead } from "../formats/wire-format.ts";

/** How a request is paid for, as far as its headers tell. */
export type Login = "key" | "subscription" | "unknown";

/** Anthropic's access, refresh and session tokens: `sk-ant-oat01-…`. */
const ANTHROPIC_LOGIN_TOKEN = /^sk-ant-(?:oat|ort|sid)/;
/** Those, a JWT (`eyJhbGci…`), or Google's access token (`ya29.…`). */
const OAUTH_TOKEN = new RegExp(`${ANTHROPIC_LOGIN_TOKEN.source}|^eyJ|^ya29\\.`);
/** The user agent of Anthropic's own SDKs: `Anthropic/JS 1.25.0`, `AsyncAnthropic/Python 1.2.0`. */
const ANTHROPIC_SDK = /^(?:Async)?Anthropic\w*\//;

export function loginOf({ path, headers }: RequestHead): Login {
  if ("chatgpt-account-id" in headers || path.includes("/v1internal")) return "subscription";
  const header = (name: string): string => String(headers[name] ?? "").trim();
  const apiKey = header("x-api-key");
  const bearer = /^bearer\s+(.+)/i.exec(header("authorization"))?.[1] ?? "";
  const betas = header("anthropic-beta");
  const hasKey =
    (apiKey !== "" && !OAUTH_TOKEN.test(apiKey)) || (bearer.startsWith("sk-") && !OAUTH_TOKEN.test(bearer));
  const hasOauthBeta = /\boauth-/.test(betas);
  const tokens = [apiKey, bearer].filter((credential) => OAUTH_TOKEN.test(credential));
  if (!hasOauthBeta && tokens.length === 0) return hasKey ? "key" : "unknown";

  // The SDKs send the same beta with OAuth and federation tokens that are billed by use.
  const isPlainSdk = ANTHROPIC_SDK.test(header("user-agent")) && !/\bclaude-code-/.test(betas);
  const hasLoginToken = tokens.some((token) => ANTHROPIC_LOGIN_TOKEN.test(token));
  const isClaudeLogin = hasLoginToken || (hasOauthBeta && !hasKey);
  return isClaudeLogin && !isPlainSdk ? "subscription" : "unknown";
}
