import { format } from "./format.ts";
import { html, link, type Markup, type Part } from "./markup.ts";
import type { Section, Stretch } from "./sheet.ts";

/** Of a longer run of removed lines, all but the ends is folded away. */
const MOST_OPEN_LINES = 12;
const END_LINES = 3;

function numbered(lines: readonly string[], first: number): Markup[] {
  return lines.map((line, i) => {
    const number = String(first + i);
    return html`<div class="line" id="L${number}" data-n="${number}">${line}</div>`;
  });
}

function originalOf({ mark, first, original }: Stretch): Part {
  const lines = numbered(original, first);
  if (mark !== "removed" || lines.length <= MOST_OPEN_LINES) return lines;
  const middle = lines.slice(END_LINES, -END_LINES);
  const fold = html`<details><summary>${format.count(middle.length)} more removed lines</summary>${middle}</details>`;
  return [lines.slice(0, END_LINES), fold, lines.slice(-END_LINES)];
}

function pairOf(stretch: Stretch): Markup {
  const sent = stretch.sent.map((line) => html`<div>${link(line)}</div>`);
  return html`<div class="pair ${stretch.mark}"><div class="original">${originalOf(stretch)}</div><div class="sent">${sent}</div></div>`;
}

/** An original with its line numbers, beside its shortened text. On a phone, the two share one column. */
export function comparisonOf({ sentTitle, stretches }: NonNullable<Section["comparison"]>): Markup {
  const titles = html`<div class="pair titles"><h3>Original</h3><h3 class="sent">${sentTitle}</h3></div>`;
  return html`<div class="comparison">${titles}${stretches.map(pairOf)}</div>`;
}
