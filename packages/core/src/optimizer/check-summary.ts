import { isNote } from "../markers/notes.ts";
import { firstUnknownFact, vocabularyOf, wordsOf } from "./facts.ts";
import { type Claim, claimsIn, fileOf, recordsIn } from "./labels.ts";

const SUCCESS = /\b(?:pass(?:ed|es)|succe(?:ss|eded|ssful(?:ly)?))\b/i;
const GROUNDS_FOR_SUCCESS = /\b(?:pass|succe|ok\b)|[✓✔]/iu;

type Vocabularies = Map<string, Set<string>>;

/** What is wrong with a summary of the `offered` lines of `original`. It is deterministic, and calls no model. */
export function checkSummary(
  summary: readonly string[],
  original: readonly string[],
  offered: readonly string[],
): string[] {
  const whole = original.join("\n");
  const anywhere = vocabularyOf(whole);
  const records: Vocabularies = new Map(
    [...recordsIn(original).byLabel].map(([label, text]) => [label, vocabularyOf(text)]),
  );
  const verbatim = new Set(original);
  const claims = summary.flatMap(claimsIn);
  const cited = new Set(claims.flatMap(({ labels }) => labels.map(fileOf)));
  const reworded = summary.filter((line) => !verbatim.has(line));

  const problems = [
    ...[...recordsIn(offered).files]
      .filter((file) => !cited.has(file))
      .map((file) => `labels: ${file} is never cited as file:line`),
    ...reworded.flatMap(claimsIn).flatMap((claim) => problemWith(claim, records, anywhere) ?? []),
  ];
  if (reworded.some(isNote)) problems.push("notes: it imitates a gap or a pointer");
  if (reworded.some((line) => SUCCESS.test(line)) && !GROUNDS_FOR_SUCCESS.test(whole)) {
    problems.push("verdict: it reports a success that the output does not");
  }
  return problems;
}

function problemWith(
  { labels, text }: Claim,
  records: Vocabularies,
  anywhere: Set<string>,
): string | undefined {
  const unknownLabel = labels.find((label) => !records.has(label));
  if (unknownLabel) return `labels: ${unknownLabel} is not in the output`;

  const own =
    labels.length > 0 ? new Set(labels.flatMap((label) => [...(records.get(label) ?? [])])) : anywhere;
  const place = labels.join(", ") || "the output";
  const unknownFact = firstUnknownFact(text, own);
  if (unknownFact) return `facts: ${unknownFact} is not in ${place}`;

  const rival = labels.length > 0 ? betterRecord(text, own, records) : undefined;
  return rival && `facts: what is said of ${place} is in ${rival}`;
}

/** Plain words may be a paraphrase. They are a moved fact if another record holds more of them. */
function betterRecord(text: string, own: Set<string>, records: Vocabularies): string | undefined {
  const words = wordsOf(text).filter((word) => word.length > 2);
  const held = (vocabulary: Set<string>): number => words.filter((word) => vocabulary.has(word)).length;
  const heldByOwn = held(own);
  return [...records].find(([, vocabulary]) => held(vocabulary) > heldByOwn)?.[0];
}
