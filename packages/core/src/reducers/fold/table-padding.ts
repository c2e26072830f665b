import type { Fold } from "./fold.ts";

const MIN_ROWS = 4;
/** `----+----`, `+----+----+`, `├───┼───┤` */
const RULE = /^[\s+|:┌┬┐├┼┤└┴┘│]*(?:-{3}|─{3}|={3})[\s\-─=+|:┌┬┐├┼┤└┴┘│]*$/;
const BAR = /[|│]/;
/** `NAME   READY   STATUS`, `CONTAINER ID   IMAGE` */
const HEADING = /^[A-Z][A-Z\d()%/_.-]*(?: {1,200}[A-Z][A-Z\d()%/_.-]*){2,}$/;

/** A table that is drawn with bars, as SQL shells print it, without the spaces around its cells or the length of its rules. */
function withoutBarPadding(lines: readonly string[]): string[] {
  const isTable =
    lines.some((line) => RULE.test(line.slice(0, 2000))) &&
    lines.filter((line) => BAR.test(line)).length >= MIN_ROWS;
  const [heading = ""] = lines.filter((line) => BAR.test(line) && !RULE.test(line.slice(0, 2000)));
  // A bar that is not under one of the heading's is part of a cell's text, and keeps its spaces.
  const bars = [...heading.matchAll(/[|│]/g)].map(({ index }) => index);
  return lines.map((line) => {
    if (!isTable) return line;
    if (line.length <= 2000 && RULE.test(line)) return line.replace(/([-─=])\1{3,}/g, "$1$1$1");
    if (!bars.every((at) => BAR.test(line[at] ?? ""))) return line;
    const cells = [-1, ...bars].map((bar, i) => line.slice(bar + 1, bars[i]).trim());
    return cells.join(line[bars[0] ?? 0]);
  });
}

/** A table that is aligned with spaces under a heading in capitals, as kubectl and docker print it, with a bar between cells. */
function withBars(lines: readonly string[]): string[] | undefined {
  const [heading = "", ...rest] = lines;
  const rows = rest.filter((line) => line !== "");
  if (heading.length > 2000 || !HEADING.test(heading.trimEnd()) || rows.length < MIN_ROWS) return undefined;
  const starts = [0, ...[...heading.matchAll(/(?<= {2})\S/g)].map(({ index }) => index)];
  // Each row gets a bar for every column, so rows far shorter than the heading would grow.
  const wouldGrow = rows.length * starts.length > rows.reduce((sum, row) => sum + row.length, 0);
  const isAligned = (row: string): boolean =>
    !BAR.test(row) &&
    starts.slice(1).every((start) => row.length <= start || row.startsWith("  ", start - 2));
  if (starts.length < 3 || wouldGrow || !rows.every(isAligned)) return undefined;
  return lines.map(
    (line) => line && starts.map((start, i) => line.slice(start, starts[i + 1]).trim()).join("|"),
  );
}

/** Removes the padding from a table. Its inverse is the same table with other padding. */
export const tablePadding: Fold = {
  name: "table-padding",
  apply: (lines) => withBars(lines) ?? withoutBarPadding(lines),
  invert: (lines) => lines.map((line) => line.replace(/[|│]/g, " $& ")),
  normalize: (lines) =>
    lines.map((line) =>
      line
        .replace(/([-─=])\1{3,}/g, "$1$1$1")
        .replace(/[\s|│]+/g, " ")
        .trim(),
    ),
};
