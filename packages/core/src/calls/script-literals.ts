/** A string between `quote`s. One that is never closed matches too, or the search would start again at each quote in it. */
function stringPattern(quote: string, ends: string): string {
  const plain = `[^${quote}\\\\${ends}]*`;
  return `${quote}${plain}(?:\\\\[^]${plain})*${quote}?`;
}

/** `cmd: "ls"`, or a string with no key. */
const LITERAL = new RegExp(
  `(?:\\b(\\w{1,40})\\s*:\\s*)?(${stringPattern('"', "\\n")}|${stringPattern("'", "\\n")}|${stringPattern("`", "")})`,
  "g",
);
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };

/** Undoes the escapes of a JSON or JavaScript string. One that was cut in half stays as it is. */
export function unescapeString(escaped: string): string {
  return escaped.replace(
    /\\(?:u([0-9a-fA-F]{4})|([ntrbf"'`$\\/]))/g,
    (_, code?: string, sign: string = "") =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[sign] ?? sign),
  );
}

/** The string literals of a script, each with the name of the property that it is given to. */
export function literalsIn(script: string): { key?: string; value: string }[] {
  const bareKeys = script.replace(/([{,]\s*)"(\w+)"\s*:/g, "$1$2:");
  return [...bareKeys.matchAll(LITERAL)]
    .filter(([, , literal = ""]) => literal.length > 1 && literal.at(-1) === literal[0])
    .map(([, key, literal = ""]) => ({ key, value: unescapeString(literal.slice(1, -1)) }));
}
