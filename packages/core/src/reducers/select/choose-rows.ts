import { groupBy } from "../../group-by.ts";
import { DATA_FILE, LOG_FILE } from "../../text/file-names.ts";
import { folderOf } from "../fold/listing-groups.ts";

const MIN_PER_GROUP = 3;
/** A match or a context line. One with a column too is a diagnostic. */
const ROW = /^([^\s:]{1,400}?\.[A-Za-z]\w{0,9})(?::\d+:(?!\d+[: ]| ?(?:error|fatal)\b)|-\d+-)/;

/** A row of a log or of data has no group, since any one of them may be the answer. */
function groupOf(line: string): string | undefined {
  const file = ROW.exec(line)?.[1];
  if (file === undefined) return line.includes(",") ? undefined : folderOf(line);
  return DATA_FILE.test(file) || LOG_FILE.test(file) ? undefined : file;
}

/**
 * Chooses about `most` rows of a long search or listing. Every file or folder keeps its first rows,
 * so the agent still learns where to look, and only the longest groups are cut.
 */
export function chooseRows(lines: readonly string[], most: number): Set<number> {
  const groups = groupBy(lines.keys(), (index) => groupOf(lines[index] ?? "") ?? index);
  const rowsAt = (cap: number): number => groups.reduce((sum, group) => sum + Math.min(group.length, cap), 0);
  let cap = most;
  while (cap > MIN_PER_GROUP && rowsAt(cap) > most) cap = Math.floor(cap * 0.9);
  return new Set(groups.flatMap((group) => group.slice(0, Math.max(cap, MIN_PER_GROUP))));
}
