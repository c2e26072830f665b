import { readNote } from "../markers/notes.ts";
import { comparableLines } from "../reducers/point/comparable.ts";

/**
 * Follows the pointers in `holder` as a reader would. For each of `targets`, it gives the indexes of the lines that they stand
 * for, with their anchors. It gives nothing if any pointer cannot be followed. All lines are as they were sent.
 */
export function pointedLines(
  holder: readonly string[],
  targets: readonly (readonly string[])[],
): number[][] | undefined {
  const contentsOf = (lines: readonly string[]): string[] =>
    comparableLines(lines).map(({ content }) => content);
  const found = targets.map((target) => ({ contents: contentsOf(target), indexes: [] as number[] }));
  const pointing = contentsOf(holder);
  for (const [i, line] of pointing.entries()) {
    const { kind, count } = readNote(line) ?? {};
    if (kind !== "pointer" || !count) continue;
    let isFollowed = false;
    for (const { contents, indexes } of found) {
      const first = contents.indexOf(pointing[i - 1] ?? "");
      if (first < 0 || contents[first + count + 1] !== pointing[i + 1]) continue;
      for (let offset = 0; offset <= count + 1; offset++) indexes.push(first + offset);
      isFollowed = true;
    }
    if (!isFollowed) return undefined;
  }
  return found.map(({ indexes }) => indexes);
}
