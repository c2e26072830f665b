import { isFigureColumn, type Section, type Sheet, splitAtCode, type Table, textOfCell } from "./sheet.ts";

function escaped(text: string): string {
  return text.replace(/[\\`*<>[\]|&]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, "\\$&").replace(/[\x00-\x1f]+/g, " ");
}

function prose(text: string): string {
  return splitAtCode(text)
    .map((piece, i) => (i % 2 === 1 ? `\`${piece}\`` : escaped(piece)))
    .join("");
}

function tableOf(table: Table): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const rule = table.heading.map((_, column) => (isFigureColumn(table, column) ? "---:" : "---"));
  return [
    line(table.heading.map(escaped)),
    line(rule),
    ...table.rows.map((row) => line(row.map(textOfCell).map(escaped))),
  ].join("\n");
}

function blocksOf({ title, note, figures, table }: Section): (string | undefined)[] {
  const list = figures?.map(({ label, value }) => `- ${escaped(label)}: ${escaped(value)}`).join("\n");
  return [`## ${escaped(title)}`, list, table && tableOf(table), note && prose(note)];
}

/** A sheet as Markdown. */
export function toMarkdown({ title, lead, sections }: Sheet): string {
  return `${[`# ${escaped(title)}`, prose(lead), ...sections.flatMap(blocksOf)].filter(Boolean).join("\n\n")}\n`;
}
