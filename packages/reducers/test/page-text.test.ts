import { createPruner } from "@freshcut/core";
import { pageText } from "@freshcut/reducers";
import { expect, test } from "vitest";

const INTRO = "A page needs some text of its own. ".repeat(8).trim();
const pageOf = (body: string, intro = INTRO) =>
  `<!DOCTYPE html>\n<html><head><style>${".a { color: red }\n".repeat(60)}</style></head><body><p>${intro}</p>${body}</body></html>`;
const PAGE = pageOf("<h1>Prices</h1>");
const url = "https://example.com/a";
const recovery = (id: string) => `call read_original with id ${id}`;
const admit = (output: string, call = {}, options = {}) =>
  createPruner({ recovery, reducers: [pageText], ...options }).admit({
    id: "1",
    tool: "fetch_url",
    input: { url },
    output,
    ...call,
  });

test("a page becomes its text, says so, and can be read back", async () => {
  const pruner = createPruner({ recovery, reducers: [pageText] });
  const { text, receipt } = await pruner.admit({ id: "1", tool: "fetch_url", input: { url }, output: PAGE });
  expect(text).toBe(
    `[freshcut: this page's text and links, without its markup, scripts and styles; original: ${recovery(receipt.id)}]\n${INTRO}\n# Prices`,
  );
  expect(await pruner.recover(receipt.id)).toBe(PAGE);
});

test.each([
  ["<h2>\n A &amp; <b>B</b>ee </h2><h3></h3>c<script>x<y</script>", "## A & Bee\nc"],
  ['<ol start="9"><li><p>a<ul><li>b</ul><li>c</ol>', "9. a\n  - b\n10. c"],
  ['<a href="/a?b&amp;c"> d </a>e <a href="#f">g</a><a href="/h"></a>', "[d](/a?b&c) e g"],
  ["<pre><code>if a &lt; b:\n    <i>c</i><br>d\n</code></pre>", "```\nif a < b:\n    c\nd\n```"],
  ["<del>$9</del> $5, 10<sup>2</sup>", "~~$9~~ $5, 10^2"],
  [
    "<table><tr><th>a<th>b<th>c<tr><td><td><p>d|e</p><p>f</p><td>g</table>",
    "| a | b | c\n| | d\\|e<br>f | g",
  ],
  [
    '<table><tr><td rowspan="2">a<td colspan="2">b<td>c<tr><td>d<td>e<td>f</table>',
    "| a | b | | c\n| | d | e | f",
  ],
  ["<table><tr><td><h1>a</h1><p>b</p><p>c</p></table>", "|\n# a\nb\nc"],
  ['<svg aria-label="yes"><text>x</text></svg><input type="checkbox" checked>a', "(image: yes) [x] a"],
  ['<math alttext="x^2"><mi>x</mi><mn>2</mn></math>', "x^2"],
  [`<p>${"😀&eacute;".repeat(5000)}</p>`, "😀é".repeat(5000)],
])("markup %# reads as text", async (body, expected) => {
  const { text } = await admit(pageOf(body));
  expect(text.split(`${INTRO}\n`)[1]).toBe(expected);
});

test.each([
  ["a prologue", `\ufeff<?xml version="1.0"?>\r\n<!-- a -->\r\n${PAGE}`, {}],
  ["any tool that is given an address", PAGE, { tool: "mcp__web__open", input: { urls: [url] } }],
  ["a fetch with no scheme", PAGE, { tool: "WebFetch", input: { url: "example.com" } }],
])("a page is shortened with %s", async (_, output, call) => {
  expect((await admit(output, call)).receipt.reason).toBe("page-text");
});

test.each([
  ["a file that is read", PAGE, { tool: "Read", input: { file_path: "index.html" } }, {}],
  ["a remote file", PAGE, { tool: "mcp__github__get_file" }, {}],
  ["a raw file", PAGE, { input: { url: "https://raw.githubusercontent.com/a/b/main/a.html" } }, {}],
  ["curl", PAGE, { tool: "Bash", input: { command: `curl ${url}` } }, {}],
  ["curl in words", PAGE, { tool: "run", input: { command: ["curl", url] } }, {}],
  ["markup that was asked for", PAGE, { input: { url, format: "html" } }, {}],
  ["a template", PAGE, { tool: "fetch_template", input: { id: 7 } }, {}],
  ["a fragment", PAGE.slice(PAGE.indexOf("<head>")), {}, {}],
  ["a page that was cut", PAGE.replace("</body></html>", ""), {}, {}],
  ["a page that scripts draw", pageOf('<div id="app"></div>', "Loading"), {}, {}],
  ["cautious", PAGE, {}, { profile: "cautious" }],
  ["a cautious tool", PAGE, {}, { tools: { "fetch_*": { profile: "cautious" } } }],
  ["no way back", PAGE, {}, { recovery: undefined }],
])("the markup stays for %s", async (_, output, call, options) => {
  expect((await admit(output, call, options)).text).toContain("<body><p>");
});

test("a page that nests too deeply stays, and the receipt says why", async () => {
  const { text, receipt } = await admit(pageOf("<div>".repeat(50_000)));
  expect(text).toContain("<body><p>");
  expect(receipt.failures).toEqual([{ step: "page-text", problem: "the page nests more than 512 elements" }]);
});
