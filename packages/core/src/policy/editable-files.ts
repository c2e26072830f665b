import { type CallFacts, describeCall, sharePath } from "../calls/describe-call.ts";
import type { Entry } from "../conversation.ts";
import { anyOf, type Patterns } from "../text/patterns.ts";

/** Names that only a log has. Elsewhere `.out` and `.txt` are as often what a test expects. */
const LOG_NAMES: Patterns = {
  extension: { pattern: /\.log(?:[.-][\d-]+)?(?:\.gz)?$/, example: "build.log.1" },
  system: { pattern: /^\/var\/log\//, example: "/var/log/syslog" },
  job: { pattern: /(?:^|\/)(?:nohup|slurm-\d+)\.out$/, example: "nohup.out" },
  redirected: { pattern: /(?:^\/tmp|(?:^|\/)logs?)\/[^/]+\.(?:out|err|output)$/, example: "/tmp/build.out" },
  backgroundTask: { pattern: /\/tasks\/\w+\.output$/, example: "/tmp/claude/shop/tasks/bq7x2k9.output" },
};

/** Signs that a log is kept as a sample, which someone may edit or copy. */
const SAMPLES: Patterns = {
  folder: {
    pattern: /(?:^|\/)_*(?:tests?|specs?|test[-_]?data|docs?)_*\//,
    example: "test/server.log",
  },
  name: {
    pattern: /expected|golden|fixture|snapshot|baseline|sample|example|change\.log/,
    example: "expected.log",
  },
};

const CODE_FILE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|scala|swift|c|cc|cpp|h|hpp|cs|rb|php|exs?|vue|svelte|css)$/;
const TEST_FILE = /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$/;
const LOG_NAME = anyOf([LOG_NAMES], "i");
const SAMPLE = anyOf([SAMPLES], "i");

export function isPlainlyLog(path: string): boolean {
  const slashed = path.replaceAll("\\", "/");
  return LOG_NAME.test(slashed) && !SAMPLE.test(slashed);
}

function wasEdited(paths: string[], earlier: readonly Entry[]): boolean {
  const files = { paths };
  return earlier.some((entry) => {
    const facts = entry.kind === "call" ? describeCall(entry.call) : undefined;
    return facts !== undefined && facts.actions.includes("edit") && sharePath(facts, files);
  });
}

/** A test or a sample may quote a log. */
function isPlainlyCode(path: string): boolean {
  const slashed = path.replaceAll("\\", "/");
  return CODE_FILE.test(slashed) && !SAMPLE.test(slashed) && !TEST_FILE.test(slashed);
}

/** Whether a call shows an editable file that is not plainly code. It may hold anything, so its lines cannot be told from a log's. */
export function showsEditableText(facts: CallFacts, earlier: readonly Entry[]): boolean {
  const shownFiles = facts.shownFiles.filter((path) => !isPlainlyCode(path));
  return showsEditableFile({ ...facts, shownFiles }, earlier);
}

/** Whether a call shows a file that the agent may write back, which is any but a log that nobody edits. */
export function showsEditableFile({ shownFiles }: CallFacts, earlier: readonly Entry[]): boolean {
  if (shownFiles.length === 0) return false;
  return !shownFiles.every(isPlainlyLog) || wasEdited(shownFiles, earlier);
}
