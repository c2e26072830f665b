/** Control characters, and the ones that reorder text. A terminal would obey them. */
const UNSAFE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Text from a user or a tool, with anything that a terminal would obey written as an escape. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Prints a result on stdout. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Prints a result as JSON. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Prints a tool's output: exactly into a pipe or a file, and made harmless on a terminal. */
export function printOutput(text: string): void {
  process.stdout.write(process.stdout.isTTY ? printable(text.replaceAll("\r\n", "\n")) : text);
}

/** Prints anything that is not a result, on stderr. */
export function say(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Lines up rows under a heading. Columns of figures are aligned to the right. */
export function table(heading: readonly string[], rows: readonly (readonly string[])[]): string {
  const cells = [heading, ...rows].map((row) => row.map((cell) => printable(cell).replace(/\s+/g, " ")));
  const columns = heading.map((_, column) => ({
    width: cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
    isFigure: rows.every((row) => /^(?:[-+$]*\d[\d,.]*[%x]?|unknown|-|)$/.test(row[column] ?? "")),
  }));
  const pad = (cell: string, column: number): string => {
    const { width = 0, isFigure } = columns[column] ?? {};
    return isFigure ? cell.padStart(width) : cell.padEnd(width);
  };
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** Quotes a word for a POSIX shell. */
export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
