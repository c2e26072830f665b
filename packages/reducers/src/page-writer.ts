import { Lines } from "./lines.ts";
import { TableGrid } from "./table-grid.ts";

type Attributes = Record<string, string>;
/** What to do when an element ends. */
type Closer = (() => void) | undefined;

const names = (list: string): Set<string> => new Set(list.split(" "));

const UNSEEN = names("script style template svg iframe annotation annotation-xml");
const BLOCKS = names(
  "address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption figure " +
    "footer form header hr legend main nav option p section summary textarea",
);
/** These stand apart from their neighbours, even with no space in the markup. */
const SPACED = names("button label select");
/** Signs without which the text would mislead: an old price beside the new one, or 10² as 102. */
const SIGNS = new Map<string, [opener: string, closer: string]>([
  ["code", ["`", "`"]],
  ["del", ["~~", "~~"]],
  ["s", ["~~", "~~"]],
  ["strike", ["~~", "~~"]],
  ["sup", ["^", ""]],
  ["sub", ["_", ""]],
]);
const HEADING = /^h[1-6]$/;
/** `#top`, `javascript:void(0)`, `data:image/png;…` */
const LEADS_NOWHERE = /^(?:$|#|javascript:|data:)/i;
const MAX_INDENT = 8;

/** Writes a page as Markdown-like text, from its elements in their order. It builds no tree. */
export class PageWriter {
  readonly #lines: Lines = new Lines();
  /** For each open list, the number of its next item. A list of bullets has none. */
  readonly #lists: { next?: number; step: number }[] = [];
  readonly #tables: TableGrid[] = [];
  #isUnseen = false;
  /** The text so far of the open `<pre>`. */
  #code: string[] | undefined;
  /** A cell is open, and its row can still be one line. */
  #isInCell = false;

  write(text: string): void {
    if (this.#isUnseen) return;
    if (this.#code) this.#code.push(text);
    else this.#lines.flow(this.#isInCell ? text.replaceAll("|", "\\|") : text);
  }

  text(): string {
    return this.#lines.text();
  }

  open(name: string, attributes: Attributes): Closer {
    if (this.#isUnseen) return undefined;
    if (UNSEEN.has(name)) return this.#unseen(attributes["aria-label"]);
    if (this.#code) return this.#inCode(name, this.#code);
    if (HEADING.test(name)) return this.#heading(`${"#".repeat(Number(name[1]))} `);
    if (BLOCKS.has(name)) return this.#around(() => this.#break());
    if (SPACED.has(name)) return this.#around(() => this.#lines.space());
    const signs = SIGNS.get(name);
    return signs ? this.#lines.enclose(...signs) : this.#openOther(name, attributes);
  }

  #openOther(name: string, attributes: Attributes): Closer {
    switch (name) {
      case "title":
        return this.#heading("Title: ");
      case "a":
        return this.#link(attributes.href?.trim() ?? "");
      case "img":
        return this.#image(attributes.alt);
      case "input":
        return this.#input(attributes);
      case "math":
        return this.#formula(attributes.alttext);
      case "pre":
        return this.#codeBlock();
      case "ul":
      case "ol":
        return this.#list(name, attributes);
      case "li":
        return this.#item(attributes);
      case "table":
        return this.#table();
      case "tr":
        return this.#row();
      case "td":
      case "th":
        return this.#cell(attributes);
      default:
        return undefined;
    }
  }

  #around(action: () => void): Closer {
    action();
    return action;
  }

  #break(): void {
    this.#lines.part(this.#isInCell ? "<br>" : "\n");
  }

  /** A cell that holds a heading, code or a table lays out the page, and its text gets lines of its own. */
  #newLine(): void {
    this.#isInCell = false;
    this.#break();
  }

  /** An icon's label may be all that a cell says. */
  #unseen(label?: string): Closer {
    this.#image(label);
    this.#isUnseen = true;
    return () => {
      this.#isUnseen = false;
    };
  }

  #led(sign: string): Closer {
    this.#break();
    this.#lines.lead(sign);
    return () => {
      this.#lines.lead("");
      this.#break();
    };
  }

  #heading(sign: string): Closer {
    this.#newLine();
    return this.#led(sign);
  }

  #link(href: string): Closer {
    if (LEADS_NOWHERE.test(href)) return undefined;
    return this.#lines.enclose("[", `](${href.replace(/[\t\r\n]/g, "")})`);
  }

  #image(alt: string | undefined): undefined {
    if (alt?.trim()) this.write(` (image: ${alt.trim()}) `);
  }

  #input({ type = "text", value = "", checked }: Attributes): undefined {
    if (/^(?:checkbox|radio)$/i.test(type)) this.write(checked === undefined ? " [ ] " : " [x] ");
    else if (!/^(?:hidden|password)$/i.test(type)) this.write(` ${value} `);
  }

  /** Without its markup, a formula's letters and digits would run together. */
  #formula(alttext: string | undefined): Closer {
    this.write(alttext ?? "(formula left out)");
    return this.#unseen();
  }

  #codeBlock(): Closer {
    const pieces: string[] = [];
    this.#code = pieces;
    return () => {
      this.#code = undefined;
      const code = pieces
        .join("")
        .replace(/^\r?\n/, "")
        .trimEnd();
      if (code === "") return;
      const fence = code.includes("```") ? "~~~~" : "```";
      this.#newLine();
      this.#lines.put(`${fence}\n${code}\n${fence}`);
      this.#newLine();
    };
  }

  /** Highlighters end a line with `<br>`, or wrap each one in a block. */
  #inCode(name: string, pieces: string[]): Closer {
    if (name === "br") pieces.push("\n");
    if (!BLOCKS.has(name) && name !== "li") return undefined;
    return () => {
      if (!pieces.at(-1)?.endsWith("\n")) pieces.push("\n");
    };
  }

  #list(name: string, { start = "1", reversed }: Attributes): Closer {
    const first = name === "ol" ? numberIn(start) : undefined;
    // A reversed list with no start counts down from its length, which is not known yet.
    const isCounted = reversed === undefined || first !== 1;
    this.#lists.push({ next: isCounted ? first : undefined, step: reversed === undefined ? 1 : -1 });
    this.#break();
    return () => {
      this.#lists.pop();
      this.#break();
    };
  }

  #item({ value }: Attributes): Closer {
    const list = this.#lists.at(-1);
    const depth = this.#isInCell ? 0 : Math.min(this.#lists.length - 1, MAX_INDENT);
    const indent = "  ".repeat(Math.max(0, depth));
    if (list?.next === undefined) return this.#led(`${indent}- `);
    const number = numberIn(value) ?? list.next;
    list.next = number + list.step;
    return this.#led(`${indent}${number}. `);
  }

  #table(): Closer {
    this.#tables.push(new TableGrid());
    this.#newLine();
    return () => {
      this.#tables.pop();
      this.#newLine();
    };
  }

  #row(): Closer {
    this.#tables.at(-1)?.startRow();
    return this.#around(() => this.#newLine());
  }

  #cell(attributes: Attributes): Closer {
    const skipped = this.#tables.at(-1)?.place(attributes) ?? 0;
    this.#lines.startCell(`${"| ".repeat(skipped)}|`);
    this.#isInCell = true;
    return undefined;
  }
}

function numberIn(attribute: string | undefined): number | undefined {
  const number = Number.parseInt(attribute ?? "", 10);
  return Number.isNaN(number) ? undefined : number;
}
