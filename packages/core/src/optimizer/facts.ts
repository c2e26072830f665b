const TOKEN = /[\p{L}\p{N}_]+(?:[./:@-][\p{L}\p{N}_]+)*/gu;
const NUMBER = /\d+(?:\.\d+)?/g;
const MEASURE = /^\d+(?:\.\d+)?(?:-?\p{Ll}+|[KMGT]i?B|-\d+)$/u;
const IDENTIFIER = /[\d_@]|\p{Ll}\p{Lu}|[a-z]{2}\.[a-z]/u;
/** Scripts that put no space between a word and a number. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

function tokensOf(text: string): string[] {
  return (
    text
      .replace(/(?<=\d),(?=\d{3}\b)/g, "")
      .replace(UNSPACED, " $& ")
      .match(TOKEN) ?? []
  );
}

/** The words, numbers and identifiers that a text could be quoted for, whole and in their parts. */
export function vocabularyOf(text: string): Set<string> {
  const tokens = [...tokensOf(text), ...tokensOf(text.replaceAll(",", " "))];
  return new Set(
    tokens.flatMap((token) => [
      token,
      token.toLowerCase(),
      ...token.split(/[/:@]/),
      ...token.split(/[/:@-]|(?<!\d)\.|\.(?!\d)/),
      ...(MEASURE.test(token) ? (token.match(NUMBER) ?? []) : []),
    ]),
  );
}

/** The first number or identifier in `text` that `vocabulary` does not hold. "250ms" may stand for "250 ms". */
export function firstUnknownFact(text: string, vocabulary: ReadonlySet<string>): string | undefined {
  const quoted = [...text.matchAll(/`([^`]+)`/g)].flatMap(([, code = ""]) => tokensOf(code));
  return [...tokensOf(text).filter((token) => IDENTIFIER.test(token)), ...quoted].find(
    (fact) =>
      !vocabulary.has(fact) &&
      !(MEASURE.test(fact) && fact.match(NUMBER)?.every((number) => vocabulary.has(number))),
  );
}

/** The distinct words of a text, in lower case. */
export function wordsOf(text: string): string[] {
  return [...new Set(tokensOf(text.toLowerCase()))];
}
