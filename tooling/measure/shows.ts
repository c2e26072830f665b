import { readable } from "../../packages/harness/src/replay/needs.ts";

/** Quotes that a proxy may print in two places, as a heading and a row, with nothing lost. */
const REGROUPED = [
  // src/app.ts:12:const port = 80
  /^([^\s:]+\.\w+)[:-](\d+[:-].*)$/,
  // src/app.ts
  /^(\S+)\/([^\s/]+)$/,
  // "name": "Ada",
  /^"(\w+)": ?"?(.*?)"?,?$/,
];

const withoutSpaces = (text: string): string => text.replace(/\s/g, "");

/** Whether a reader finds a quote in a text, whatever its spacing, colours and grouping. */
export function shows(text: string, quote: string): boolean {
  const seen = withoutSpaces(readable(text));
  const parts = REGROUPED.map((pattern) => pattern.exec(quote))
    .find(Boolean)
    ?.slice(1) ?? [quote];
  return parts.every((part) => seen.includes(withoutSpaces(part)));
}
