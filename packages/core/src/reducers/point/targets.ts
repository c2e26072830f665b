import { type CallFacts, describeCall, sharePath } from "../../calls/describe-call.ts";
import type { Lru } from "../../lru.ts";
import { isNote } from "../../markers/notes.ts";
import { type ComparableLine, comparableLines } from "./comparable.ts";
import type { Passage } from "./passages.ts";

const MAX_TARGETS = 16;
const MIN_ANCHOR_CHARS = 6;
const SIEVE_MASK = 0xffff;

/** A passage that shares lines with the fresh output. */
export interface Target {
  passage: Passage;
  lines: ComparableLine[];
  /** Lines that occur once in it, by content. Only these can mark the ends of a run. */
  anchors: Map<string, number>;
  isSameFile: boolean;
}

/** Hashes of each passage's lines, so that a long history need not be split again for every output. */
export type Fingerprints = Lru<Int32Array>;

function isDistinctive(content: string): boolean {
  return content.trim().length >= MIN_ANCHOR_CHARS && !isNote(content);
}

/** FNV-1a, cut to a small integer. A collision only costs a closer look. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 2;
}

function hashesOf(lines: readonly ComparableLine[]): Set<number> {
  return new Set(lines.filter(({ content }) => isDistinctive(content)).map(({ content }) => hashOf(content)));
}

/** The passages that share most with `fresh`. */
export function findTargets(
  fresh: readonly ComparableLine[],
  facts: CallFacts,
  passages: readonly Passage[],
  fingerprints: Fingerprints,
): Target[] {
  const wanted = hashesOf(fresh);
  // Every line of the history is tested and few match, so a table of low bits spares most lookups in the set.
  const sieve = new Uint8Array(SIEVE_MASK + 1);
  for (const hash of wanted) sieve[hash & SIEVE_MASK] = 1;
  const sharedWith = (passage: Passage): number => {
    const hashes =
      fingerprints.get(passage.key) ??
      fingerprints.set(passage.key, Int32Array.from(hashesOf(comparableLines(passage.lines()))));
    let shared = 0;
    for (const hash of hashes) if (sieve[hash & SIEVE_MASK] && wanted.has(hash)) shared++;
    return shared;
  };
  return passages
    .map((passage) => ({ passage, shared: sharedWith(passage) }))
    .filter(({ shared }) => shared >= 3)
    .reverse()
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MAX_TARGETS)
    .map(({ passage }) => {
      const lines = comparableLines(passage.lines());
      return {
        passage,
        lines,
        anchors: anchorsOf(lines),
        isSameFile: sharePath(facts, describeCall(passage.call)),
      };
    });
}

function anchorsOf(lines: readonly ComparableLine[]): Map<string, number> {
  const anchors = new Map<string, number>();
  const repeated = new Set<string>();
  lines.forEach(({ content }, index) => {
    if (anchors.delete(content)) repeated.add(content);
    else if (isDistinctive(content) && !repeated.has(content)) anchors.set(content, index);
  });
  return anchors;
}
