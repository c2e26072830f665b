import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "@freshcut/providers";
import { percent, summed, type Table } from "./figures.ts";
import { type Passage, sendOutput } from "./passage.ts";

/** An output, and the words that must reach the model. */
interface Sample {
  tool: string;
  text: string;
  words: string[];
}

/** `Straße`, `2026`. Shorter words are found by chance. */
const WORD = /[\p{L}\p{N}]{4,}/gu;
/** `<a href="x">`, `&nbsp;` */
const MARKUP = /<[^>]+>|&#?\w+;/g;

const wordsIn = (text: string): string[] => [...new Set(text.match(WORD))];

function replyAt(path: string): Sample {
  const keysAndValues: string[] = [];
  const reply: unknown = JSON.parse(
    readFileSync(path, "utf8"),
    function (this: unknown, key, value: unknown) {
      if (!Array.isArray(this)) keysAndValues.push(key);
      if (typeof value !== "object" || value === null) keysAndValues.push(`${value as string}`);
      return value;
    },
  );
  return { tool: "call_api", text: JSON.stringify(reply), words: wordsIn(keysAndValues.join("\n")) };
}

function pageAt(path: string): Sample {
  const text = readFileSync(path, "utf8");
  const article = readFileSync(`${path.slice(0, -".html".length)}.article`, "utf8");
  const words = wordsIn(article.replace(MARKUP, " ")).filter((word) => text.includes(word));
  return { tool: "fetch_page", text, words };
}

async function scoreSample(passage: Passage, { tool, text, words }: Sample): Promise<Table[string]> {
  const arrived = await sendOutput(passage, { tool, input: { url: "https://example.com/" } }, text);
  const tokens = countTokens(text);
  return {
    words: words.length,
    wordsLost: words.filter((word) => !arrived.includes(word)).length,
    removedPct: percent(tokens - countTokens(arrived), tokens),
  };
}

/** Scores each `NAME.json` by its keys and values, and each `NAME.html` by the main text in `NAME.article`. */
export async function scoreData(passage: Passage, folder: string): Promise<Table> {
  const table: Table = {};
  for (const [kind, sampleAt] of Object.entries({ json: replyAt, html: pageAt })) {
    const rows: Table[string][] = [];
    for (const name of readdirSync(folder).filter((file) => file.endsWith(`.${kind}`))) {
      const row = await scoreSample(passage, sampleAt(join(folder, name)));
      table[name] = row;
      rows.push(row);
    }
    if (rows.length > 0) table[`all ${kind}`] = summed(rows);
  }
  if (Object.keys(table).length === 0) throw new Error(`${folder} has no NAME.json and no NAME.html.`);
  return table;
}
