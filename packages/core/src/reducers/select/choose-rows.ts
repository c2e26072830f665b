import { groupBy } from "../../group-by.ts";
import { folderOf } from "../fold/listing-groups.ts";

const MIN_PER_GROUP = 3;
const DATA_FILE = /\.(?:jsonl|ndjson|csv|tsv)$/;

function groupOf(line: string, keepsData: boolean): string | undefined {
  const file = /^([^\s:]{1,400}?)(?::\d+:|-\d+-)/.exec(line)?.[1];
  return keepsData && DATA_FILE.test(file ?? "") ? undefined : (file ?? folderOf(line));
}

/**
 * Chooses about `most` rows of a long search or listing. Every file or folder keeps its first rows,
 * so the agent still learns where to look, and only the longest groups are cut.
 */
export function chooseRows(lines: readonly string[], most: number, keepsData: boolean): Set<number> {
  const groups = groupBy(lines.keys(), (index) => groupOf(lines[index] ?? "", keepsData) ?? index);
  const rowsAt = (cap: number): number => groups.reduce((sum, group) => sum + Math.min(group.length, cap), 0);
  let cap = most;
  while (cap > MIN_PER_GROUP && rowsAt(cap) > most) cap = Math.floor(cap * 0.9);
  return new Set(groups.flatMap((group) => group.slice(0, Math.max(cap, MIN_PER_GROUP))));
}
