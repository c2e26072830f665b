import { splitGutters } from "../../text/gutters.ts";

const GENERATED_FILE =
  /(?:^|\/)(?:[^/]*[.-]lock(?:\.json|\.yaml|b)?|go\.sum|[^/]*\.(?:min\.(?:js|css)|map))$/;
const GENERATED_NOTICE = /@generated|generated .*do not edit/i;

/** For each kind of stretch: how many of its first lines stay, and the fewest that are worth leaving out. */
const STRETCHES = {
  generated: { head: 20, fewest: 20 },
  removed: { head: 3, fewest: 10 },
};

/** Leaves out what an agent seldom needs of source and diffs: most of a generated file, and of a long removed block. */
export function chooseSourceLines(lines: readonly string[], paths: readonly string[]): Set<number> {
  let isGenerated =
    (paths.length === 1 && GENERATED_FILE.test(paths[0] ?? "")) ||
    lines.slice(0, 3).some((line) => GENERATED_NOTICE.test(line.slice(0, 200)));
  const kinds = splitGutters(lines).map(({ gutter, content }, index): keyof typeof STRETCHES | undefined => {
    if (lines[index]?.startsWith("diff --git ")) return void (isGenerated = GENERATED_FILE.test(content));
    if (isGenerated) return "generated";
    return gutter === "-" ? "removed" : undefined;
  });

  const keep = new Set(lines.keys());
  for (let start = 0, end = 1; start < kinds.length; start = end++) {
    const kind = kinds[start];
    if (kind === undefined) continue;
    while (kinds[end] === kind) end++;
    const { head, fewest } = STRETCHES[kind];
    if (end - start - head >= fewest) for (let index = start + head; index < end; index++) keep.delete(index);
  }
  return keep;
}
