import { type Linked, splitAtCode } from "./sheet.ts";

export class Markup {
  constructor(readonly source: string) {}
}

export type Part = Markup | string | undefined | Part[];

const NEEDS_ESCAPE = /[\x00-\x1f&<>"']/;

function sourceOf(part: Part): string {
  if (Array.isArray(part)) return part.map(sourceOf).join("");
  if (part instanceof Markup) return part.source;
  if (!NEEDS_ESCAPE.test(part ?? "")) return part ?? "";
  // A control character is shown as its picture.
  const visible = (part ?? "").replace(/[\x00-\x08\x0b\x0c\x0e-\x1f]/g, (char) =>
    String.fromCharCode(0x2400 + char.charCodeAt(0)),
  );
  return visible.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Escapes everything that is put into the template, unless it is markup already. */
export function html(template: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(template.map((literal, i) => literal + sourceOf(parts[i])).join(""));
}

export function link(cell: string | Linked): Part {
  if (typeof cell === "string") return cell;
  const current = cell.isCurrent ? html` aria-current="page"` : "";
  return html`<a href="${cell.href}"${current}>${cell.text}</a>`;
}

/** Sentences, with what stands between backticks shown as code. */
export function prose(text: string): Part {
  return splitAtCode(text).map((piece, i) => (i % 2 === 1 ? html`<code>${piece}</code>` : piece));
}
