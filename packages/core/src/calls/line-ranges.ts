import type { Words } from "./shell.ts";

/** A longer range is a way to read a whole output, and no choice of lines. */
export const MAX_ASKED_LINES = 200;

/** Each gives a count, or a first and a last line. */
const RANGES: RegExp[] = [
  /^(?:head|tail)(?: -[a-zA-Z]+)*? (?:-n ?|--lines[= ]|-)(\d+)\b/,
  /^sed -n (\d+),(\d+)p/,
  /^sed -n \d+,\+(\d+)p/,
  /^awk .*NR ?>=? ?(\d+) ?&& ?NR ?<=? ?(\d+)/,
  /^(?:docker|podman|kubectl|journalctl|docker-compose)\b.* (?:--tail[= ]|--lines[= ]|-n ?)(\d+)\b/,
  /^Get-Content .*-(?:Tail|Head|TotalCount) (\d+)/,
];

/** How many lines a pipeline asks for, if it limits them: 40 for `tail -n 40 app.log`. */
export function linesAskedBy(pipeline: readonly Words[]): number | undefined {
  const counts = pipeline.flatMap((words) => {
    const line = words.join(" ").slice(0, 500);
    const [, first, last] = RANGES.map((pattern) => pattern.exec(line)).find(Boolean) ?? [];
    if (first === undefined) return [];
    return last === undefined ? Number(first) : Number(last) - Number(first) + 1;
  });
  return counts.length > 0 ? Math.min(...counts) : undefined;
}

/** The same, for a tool's arguments. */
export function linesAskedIn(args: Record<string, unknown>): number | undefined {
  const [first, last] = Array.isArray(args.view_range) ? args.view_range : [args.start_line, args.end_line];
  const count = args.limit ?? args.tail ?? args.tail_lines ?? args.lines ?? Number(last) - Number(first) + 1;
  return typeof count === "number" && count > 0 ? count : undefined;
}
