/** `==> pod/api-1 <==`, `--- worker 2 ---`, `##[group]Build`, also after a level such as `[INFO]`. */
const BANNER = /^(?:\S{1,12} )?(?:[=*#>-]{3,}|==>|##) ?\S/;
/** `--- PASS: TestParse` only looks like one. */
const TEST_STEP = /^(?:--- (?:PASS|SKIP)|=== (?:PAUSE))/;

export function indentOf(text: string): number {
  return text.search(/\S|$/);
}

/** For each line, the index of the nearest line above it that is indented less, or -1. */
export function parentsOf(texts: readonly string[]): number[] {
  const open: number[] = [];
  return texts.map((text, index) => {
    if (text === "") return -1;
    const indent = indentOf(text);
    while (open.length > 0 && indentOf(texts[open.at(-1) ?? 0] ?? "") >= indent) open.pop();
    const parent = open.at(-1) ?? -1;
    open.push(index);
    return parent;
  });
}

/** For each line, the index of the nearest banner above it, or -1. */
export function bannersOf(texts: readonly string[]): number[] {
  let latest = -1;
  return texts.map((text, index) => {
    const above = latest;
    if (BANNER.test(text) && !TEST_STEP.test(text)) latest = index;
    return above;
  });
}
