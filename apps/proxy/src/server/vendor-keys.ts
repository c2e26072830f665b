import type { RequestHead } from "@freshcut/providers";
import { credentialsIn } from "@freshcut/providers/internal";
import type { Destination } from "./upstream.ts";

/** Credentials that plainly belong to one vendor. `host` matches those of the default upstreams that are that vendor's. */
const VENDORS: { name: string; key: RegExp; host?: RegExp }[] = [
  { name: "Anthropic", key: /^sk-ant-/, host: /\.anthropic\.com$/ },
  {
    name: "OpenAI",
    key: /^sk-(?:proj-|svcacct-|admin-|\w{20}T3BlbkFJ)/,
    host: /\.openai\.com$|\/chatgpt\.com$/,
  },
  { name: "Google", key: /^(?:AIza|ya29\.)/, host: /\.googleapis\.com$/ },
  { name: "OpenRouter", key: /^sk-or-/ },
  { name: "GitHub", key: /^(?:gh[pousr]_|github_pat_|tid=)/ },
  { name: "AWS", key: /^(?:AWS4-|ABSK|bedrock-api-key-)/ },
  { name: "Groq", key: /^gsk_/ },
  { name: "xAI", key: /^xai-/ },
  { name: "Hugging Face", key: /^hf_/ },
  // DeepSeek and Alibaba share the last form.
  { name: "another vendor", key: /^(?:sk-(?:sp|kimi|cp)-|pplx-|nvapi-|csk-|fw_|vck_|sk-[0-9a-f]{32}$)/ },
];

/** Why a request must not go to the upstream that its path suggests, if it holds another vendor's credential. */
export function whyMisdirected(
  { origin, path }: Destination,
  headers: RequestHead["headers"],
): string | undefined {
  const inQuery = new URLSearchParams(path.split("?")[1]).getAll("key");
  const credentials = [...credentialsIn(headers), ...inQuery];
  const other = VENDORS.find(
    ({ key, host }) => !host?.test(origin) && credentials.some((credential) => key.test(credential)),
  );
  return (
    other &&
    `This request has a key from ${other.name}, so it was not sent to ${origin}. Name its provider with --upstream.`
  );
}
