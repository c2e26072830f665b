import type { CallFacts } from "../../calls/describe-call.ts";
import { LOG_FILE } from "../../text/file-names.ts";
import type { Origin } from "./find-noise.ts";

/** `make plan`, `mvn dependency:tree`, `pytest --collect-only` */
const REPORT =
  /(?<![a-z/])(?:list|ls|tree|deps|dependenc\w+|plan|diff|lint|check|audit|outdated|cov(?:er\w*)?|bench\w*|collect\w*|dry-?run|report|fmt|format|show|export)(?![a-z/]|\.\w)/i;

/** What a call says of its output's noise. Nothing, if no part of the call prints a log. */
export function originOf(
  { actions, commands, paths, ranges }: CallFacts,
  isLog: boolean,
): Origin | undefined {
  const readsLogFile = actions.includes("read") && paths.some((path) => LOG_FILE.test(path));
  const isLogRead = actions.includes("logs") || readsLogFile || (isLog && actions.includes("read"));
  const isBuild = actions.includes("build");
  if (!isLog && !isLogRead && !isBuild && !actions.includes("run")) return undefined;
  // In a chain, the routine lines of a log that was asked for cannot be told from the others.
  const hasRangeOfLog = ranges.some(
    ({ action }) => action === "logs" || action === "build" || (action === "read" && readsLogFile),
  );
  const printsSource =
    !isLog && actions.some((action) => action === "search" || action === "query" || action === "diff");
  const asksForReport = !isLogRead && commands.some((command) => REPORT.test(command.slice(0, 500)));
  return {
    isLogRead: isLogRead && (isLog || actions.length === 1),
    isBuild: isBuild && isLog,
    asksForLines: hasRangeOfLog || printsSource || asksForReport,
  };
}
