import type { Words } from "./shell.ts";

/** A program that runs another. */
interface Wrapper {
  /** Matches its first words, joined. */
  start: RegExp;
  /** Its flags that take the next word as their value. */
  valued?: RegExp;
  /** How many plain words come before the command: a host, a container or a duration. */
  operands?: number;
}

const WRAPPERS: Wrapper[] = [
  { start: /^(?:sudo|doas)(?= )/, valued: /^-[ugCDhpRT]$/ },
  { start: /^ssh(?= )/, valued: /^-[BbcDEeFIiJLlmOopQRSWw]$/, operands: 1 },
  {
    start: /^(?:docker|podman|docker[ -]compose)(?: -f \S+)* (?:exec|run)(?= )/,
    valued: /^(?:-[euwvp]|--(?:env|env-file|user|workdir|volume|name|network|platform|entrypoint|index))$/,
    operands: 1,
  },
  { start: /^(?:kubectl|oc)(?: -\S+ \S+)* exec .*?--(?= )/ },
  { start: /^xargs(?= )/, valued: /^-[IEdLnPs]$/ },
  { start: /^timeout(?= )/, valued: /^-[sk]$/, operands: 1 },
  { start: /^(?:env|nice|time|nohup|stdbuf|command|exec)(?= )/, valued: /^-[unC]$/ },
  { start: /^(?:uv|poetry|pipenv|pdm|hatch) run(?= )/, valued: /^--(?:with|python|project|group|extra)$/ },
  { start: /^(?:npx|bunx|(?:pnpm|yarn|npm|bundle) (?:exec|dlx))(?= )/, valued: /^(?:-p|--package)$/ },
];

/** The command that a wrapper such as `sudo -u app` or `docker exec api` runs, if `words` start with one. */
export function unwrapCommand(words: Words): Words | undefined {
  const line = words.slice(0, 40).join(" ");
  for (const { start, valued, operands = 0 } of WRAPPERS) {
    const opening = start.exec(line)?.[0];
    if (opening === undefined) continue;
    let at = opening.split(" ").length;
    for (let left = operands; at < words.length && (left > 0 || words[at]?.startsWith("-")); at++) {
      if (valued?.test(words[at] ?? "")) at++;
      else if (!words[at]?.startsWith("-")) left--;
    }
    return at < words.length ? words.slice(at) : undefined;
  }
  return undefined;
}
