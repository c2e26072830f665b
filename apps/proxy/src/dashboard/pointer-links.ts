import type { Store } from "@freshcut/core";
import {
  comparableLines,
  isStubMarker,
  maskCredentials,
  readNote,
  withoutCodes,
} from "@freshcut/core/internal";
import type { Linked, Stretch } from "@freshcut/metrics/pages";
import type { Aligned } from "./align.ts";

const NAMED_CHARS = 30;

/** An output that a pointer leads to. One that went on whole has no stored lines. */
interface Target {
  id: string;
  label: string;
  lines?: string[];
}

/** The address of a receipt's page, or of a line in its original. */
export function receiptHref(id: string, line?: number): string {
  return `receipt?${new URLSearchParams({ id }).toString()}${line ? `#L${line}` : ""}`;
}

function contentsOf(lines: readonly string[]): string[] {
  return comparableLines(lines.map(withoutCodes)).map(({ content }) => content.trim());
}

async function readTarget(store: Store, id: string): Promise<Target[]> {
  const receipt = await store.get("receipts", id);
  if (!receipt) return [];
  const original = await store.original(id);
  const label = maskCredentials(receipt.label ?? receipt.tool ?? id);
  return [{ id, label, lines: original && contentsOf(original.text.split("\n")) }];
}

/** A pointer may abridge its target's command or path, but keeps the end of it. */
function endOf(label: string): string {
  return label.slice(label.lastIndexOf("/") + 1).slice(-NAMED_CHARS);
}

/** A link to the place that holds `passage`. Where no stored text shows it, a link to each output that may. */
function linksFor(
  pointer: string,
  passage: readonly string[],
  targets: readonly Target[],
): (string | Linked)[] {
  for (const { id, lines = [] } of targets) {
    const start = lines.indexOf(passage[0] ?? "");
    if (start >= 0 && passage.every((line, i) => line === lines[start + i]))
      return [{ text: pointer, href: receiptHref(id, start + 2) }];
  }
  const named = targets.filter(({ label }) => pointer.includes(endOf(label)));
  const possible = named.length > 0 ? named : targets;
  const [only] = possible;
  if (only && possible.length === 1) return [{ text: pointer, href: receiptHref(only.id) }];
  return [
    pointer,
    ...possible.map(({ id, label }) => ({ text: `→ perhaps in: ${label}`, href: receiptHref(id) })),
  ];
}

/** Links each pointer to its target, and a stub to the first line of its original. */
export async function withLinks(
  stretches: readonly Aligned[],
  pointsAt: readonly string[],
  store: Store,
): Promise<Stretch[]> {
  const targets = (await Promise.all(pointsAt.map((id) => readTarget(store, id)))).flat();
  const contents = targets.length > 0 ? contentsOf(stretches.flatMap(({ original }) => original)) : [];
  return stretches.map((stretch): Stretch => {
    const { mark, first, original, sent } = stretch;
    const [line = ""] = sent;
    if (mark === "changed" && isStubMarker(line))
      return { ...stretch, sent: [{ text: line, href: "#L1" }, ...sent.slice(1)] };
    if (mark !== "removed" || readNote(line)?.kind !== "pointer") return stretch;
    // From the line above the pointer, which occurs once in its target.
    const passage = contents.slice(first - 2, first - 1 + original.length);
    return { ...stretch, sent: linksFor(line, passage, targets) };
  });
}
