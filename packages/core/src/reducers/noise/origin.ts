import type { CallFacts } from "../../calls/describe-call.ts";
import { actionOfPipeline } from "../../calls/programs.ts";
import { parseShell } from "../../calls/shell.ts";
import { isPlainlyLog } from "../../policy/editable-files.ts";
import type { Origin } from "./find-noise.ts";

/** `make plan`, `mvn dependency:tree`, `pytest --collect-only` */
const REPORT =
  /(?<![a-z/])(?:list|ls|tree|deps|dependenc\w+|plan|diff|lint|check|audit|outdated|cov(?:er\w*)?|bench\w*|collect\w*|dry-?run|report|fmt|format|show|export)(?![a-z/]|\.\w)/i;
/** `npm run test:unit`, `pip install flask`, or `make -j4` with no target. */
const WORK =
  /test|spec|build|compile|install|\b(?:ci|all|sync|restore|package)\b|\b(?:make|ninja)(?: -\S+| \d\S*)*$/;
/** `docker logs api | grep timeout` */
const FILTERED = /\| *(?:[ef]?grep|rg) (?!-v)/;

/** Whether each build tool in a command is asked for ordinary work, and none for a target of the project's own. */
function buildsOnlyWork(command: string): boolean {
  return parseShell(command)
    .filter((pipeline) => actionOfPipeline(pipeline) === "build")
    .every(([words = []]) => WORK.test(words.join(" ").slice(0, 500)));
}

/** What a call says of its output's noise. Nothing, if no part of the call prints a log. */
export function originOf(
  { actions, commands, shownFiles, ranges }: CallFacts,
  isLog: boolean,
): Origin | undefined {
  const readsLogFile = shownFiles.some(isPlainlyLog);
  const isLogRead = actions.includes("logs") || readsLogFile || (isLog && actions.includes("read"));
  const isBuild = actions.includes("build");
  if (!isLog && !isLogRead && !isBuild && !actions.includes("run")) return undefined;
  // In a chain, the routine lines of a log that was asked for cannot be told from the others.
  const hasRangeOfLog = ranges.some(
    ({ action }) => action === "logs" || action === "build" || (action === "read" && readsLogFile),
  );
  const printsSource =
    !isLog &&
    actions.some(
      (action) => ["search", "query", "diff"].includes(action) || (action === "read" && !readsLogFile),
    );
  const anyCommand = (pattern: RegExp): boolean =>
    commands.some((command) => pattern.test(command.slice(0, 500)));
  const asksForReport = !isLogRead && anyCommand(REPORT);
  return {
    isLogRead: isLogRead && (isLog || actions.length === 1),
    isBuild: isBuild && isLog,
    isOnlyWork: !actions.includes("run") && commands.every(buildsOnlyWork),
    asksForLines: hasRangeOfLog || printsSource || asksForReport || anyCommand(FILTERED),
  };
}
