import type { ToolCall } from "@freshcut/core";

/** `WebFetch`, `fetch_url`, `mcp__fetch__fetch`, `get_webpage` */
const FETCH_TOOL = /(?:^|__)fetch$|(?:web|url)_?fetch|fetch_?(?:url|page)|web_?page/i;
/** `read_file`, `Read`, `bash`, `get_page_source`, `browser_get_html` */
const SOURCE_TOOL = /(?:^|__)(?:read|cat|bash|sh|shell|exec)$|(?:^|_)(?:files?|source|html)(?:_|$)/i;
/** `https://example.com/a` */
const ADDRESS = /^https?:\/\/\S+$/i;
/** `file:///a.html`, `https://raw.githubusercontent.com/a/b/main/a.html`, `https://gitlab.com/a/b/-/raw/main/a.html` */
const SOURCE_ADDRESS = /^(?:file:|view-source:|https?:\/\/raw\.|https?:\/\/\S+\/raw\/)/i;
/** What may stand before a page: spaces, `<?xml … ?>` or `<!-- … -->`. */
const PROLOGUE = /^(?:\s|<\?xml[^>]*>|<!--(?:(?!-->)[^])*-->)*/;
const PROLOGUE_CHARS = 10_000;
const PAGE_START = /^<(?:!doctype\s+html|html)[\s>]/i;
const PAGE_END = /<\/(?:html|body)>/i;

/** Whether a call fetches a page to read it. One that runs a command, reads a file or asks for the markup does not. */
export function fetchesPage({ tool, input }: ToolCall): boolean {
  const args: Record<string, unknown> = typeof input === "object" ? { ...input } : { input };
  const texts = Object.values(args)
    .flat()
    .filter((value) => typeof value === "string");
  const runsCommand = args.command !== undefined || args.cmd !== undefined;
  const wantsMarkup = args.raw === true || args.format === "html";
  if (runsCommand || wantsMarkup || SOURCE_TOOL.test(tool)) return false;
  if (texts.some((text) => SOURCE_ADDRESS.test(text))) return false;
  return FETCH_TOOL.test(tool) || texts.some((text) => ADDRESS.test(text));
}

/** Whether a text is a page from its start to its end, and not a fragment or a page that was cut short. */
export function isWholePage(text: string): boolean {
  return PAGE_START.test(text.slice(0, PROLOGUE_CHARS).replace(PROLOGUE, "")) && PAGE_END.test(text);
}
