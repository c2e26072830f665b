import { Parser } from "htmlparser2";
import { PageWriter } from "./page-writer.ts";

/** The parser's work for each tag grows with the depth. */
const MAX_DEPTH = 512;
const PARSED_AT_ONCE_CHARS = 16 * 1024;
const TURN_MS = 25;
/** A page with less text is drawn by its scripts, which then hold whatever it has to say. */
const MIN_TEXT_CHARS = 200;

/** A page's text, or nothing if it has next to none. It works in short turns, so that other work goes on. */
export async function textOfPage(html: string): Promise<string | undefined> {
  const page = new PageWriter();
  const closers: ((() => void) | undefined)[] = [];
  const parser = new Parser({
    onopentag(name, attributes) {
      if (closers.length >= MAX_DEPTH) throw new Error(`the page nests more than ${MAX_DEPTH} elements`);
      closers.push(page.open(name, attributes));
    },
    onclosetag: () => closers.pop()?.(),
    ontext: (text) => page.write(text),
  });
  let turnBegan = performance.now();
  for (let start = 0; start < html.length; start += PARSED_AT_ONCE_CHARS) {
    parser.write(html.slice(start, start + PARSED_AT_ONCE_CHARS));
    if (performance.now() - turnBegan < TURN_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    turnBegan = performance.now();
  }
  parser.end();
  const text = page.text();
  return text.length < MIN_TEXT_CHARS ? undefined : text;
}
