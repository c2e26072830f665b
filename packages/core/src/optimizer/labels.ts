import { withoutStamp } from "../text/stamps.ts";

/** A `file:line` label, such as `replica_quorum.log:3`. A host and port after `//` is none. */
const LABEL = /(?<![\w./@:-])[\w./@-]{1,300}\.[A-Za-z]\w{0,9}:\d+/g;
const ONLY_MARKS = /^[\s\p{P}\p{S}]*$/u;
const ONLY_JOINS = /^(?:[\s\p{P}\p{S}]|and)*$/u;

/** A text's labels, each with the record that it stands for. */
export interface Records {
  byLabel: Map<string, string>;
  /** The files whose labels open a line. */
  files: Set<string>;
}

/** Labels, and what is said beside them. With no labels, it is said of the whole output. */
export interface Claim {
  labels: string[];
  text: string;
}

export function fileOf(label: string): string {
  return label.slice(0, label.lastIndexOf(":"));
}

/** A label that opens a line has that line and those after it, up to the next such label or an empty line. */
export function recordsIn(lines: readonly string[]): Records {
  const records: Records = { byLabel: new Map(), files: new Set() };
  let open: string | undefined;
  for (const line of lines) {
    const labels = line.match(LABEL) ?? [];
    const [first] = labels;
    if (first && /^[\s\d\p{P}→|]*$/u.test(withoutStamp(line.slice(0, line.indexOf(first))))) {
      open = first;
      records.files.add(fileOf(first));
    } else if (line.trim() === "") open = undefined;
    const text = line.replace(LABEL, " ");
    for (const label of new Set([...labels, ...(open ? [open] : [])])) {
      records.byLabel.set(label, `${records.byLabel.get(label) ?? fileOf(label)}\n${text}`);
    }
  }
  return records;
}

/** Splits a line of a summary among its labels, which either all lead their facts or all follow them. */
export function claimsIn(line: string): Claim[] {
  const unlisted = line.replace(/^\s*\d{1,2}[.)] /, "");
  const [before = "", ...between] = unlisted.split(LABEL);
  const claims: Claim[] = [];
  let labels: string[] = [];
  unlisted.match(LABEL)?.forEach((label, i) => {
    labels.push(label);
    const text = between[i] ?? "";
    if (i < between.length - 1 && ONLY_JOINS.test(text)) return;
    claims.push({ labels, text });
    labels = [];
  });
  if (claims.length === 0) return [{ labels: [], text: before }];
  if (ONLY_MARKS.test(before)) return claims;
  return claims.map((claim, i) => ({
    labels: claim.labels,
    text: `${claims[i - 1]?.text ?? before} ${i === claims.length - 1 ? claim.text : ""}`,
  }));
}
