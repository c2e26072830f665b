import { stampOf } from "../../text/stamps.ts";

/** Patterns look this far into a line. */
const SEEN_CHARS = 400;
/** What a runner puts before each line: `12<tab>`, `#7 0.41 `, `web-1  | `, `[pod/web-1/app] `, `web:build: `, `[gw3] `. */
const RUNNER_PREFIX =
  /^(?: *\d{1,7}[\t→]|#\d+ \d+\.\d+ |[\w.-]{1,60} +\| (?=\S[^|]*$)|\[pod\/\S+\] |[@\w/-]{1,60}:[\w:-]{1,40}: |\[gw\d+\] )/;
/** `db.log:12: ` */
const QUOTED_FROM_LOG = /^[^\s:]+\.log(?:\.\d+)?[:-]\d+[:-] ?/;
/** `INFO`, `[debug]`, `level=info` or `I0304`, among a line's first words. */
const ROUTINE_LEVEL =
  /^(?:\S+ +){0,4}?(?:[[<(]?(?:TRACE|DEBUG|INFO|NOTICE|LOG|DBG|INF|FINE)\b(?![.=])[\]>):]?|\[(?:trace|debug|info|notice)\]|level=(?:trace|debug|info)\b|I\d{4} \d\d:\S+) ?/;
/** `"GET /a HTTP/1.1" 200`, `GET /a 200` */
const REQUEST = /\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS) +"?\/\S* (?:HTTP\/[\d.]+"? )?(?:- )?(\d{3})\b/;

/** One line of a log, taken apart. */
export interface LogLine {
  /** Without its stamp and its runner's prefix. */
  text: string;
  /** The same, and without its level. */
  message: string;
  hasStamp: boolean;
  /** A logger wrote it, at a level below warning, or it is a line of an access log. */
  isLogged: boolean;
  /** The status of a request that was refused or failed: `502`. */
  badStatus?: string;
}

/** `isInCi` means that the first stamp is the runner's, and says nothing of the line. */
export function readLogLine(line: string, isInCi: boolean): LogLine {
  let text = line.slice(0, SEEN_CHARS).trimEnd();
  if (isInCi) text = text.slice(stampOf(text)?.length ?? 0);
  if (!stampOf(text)) text = text.replace(RUNNER_PREFIX, "");
  const label = QUOTED_FROM_LOG.exec(text)?.[0];
  text = text.slice(label?.length ?? 0);
  const stamp = stampOf(text);
  text = text.slice(stamp?.length ?? 0);
  const level = ROUTINE_LEVEL.exec(text)?.[0];
  const status = REQUEST.exec(text)?.[1];
  return {
    text,
    message: text.slice(level?.length ?? 0),
    hasStamp: stamp !== undefined,
    isLogged: level !== undefined || label !== undefined || status !== undefined,
    badStatus: Number(status) >= 400 ? status : undefined,
  };
}

/** A word that holds a digit, or that joins parts as a path or a name does. */
const VALUE_WORD = /[\d/\\]|\w[_.:@=-]+\w/;

/** A line with its values blanked, so that like lines compare equal: `INFO job # done in # ms`. */
export function shapeOf(text: string): string {
  return text
    .trim()
    .split(/\s+/)
    .map((word) => (VALUE_WORD.test(word) ? "#" : word))
    .join(" ")
    .replace(/#(?: #)+/g, "#");
}
