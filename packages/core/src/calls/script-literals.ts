const LITERAL = /(?:\b(\w{1,40})\s*:\s*)?("(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`)/g;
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
  return [...bareKeys.matchAll(LITERAL)].map(([, key, literal = ""]) => ({
    key,
    value: unescapeString(literal.slice(1, -1)),
  }));
}
