import { print, printJson, tableText } from "@freshcut/cli/internal";

export interface Finding {
  check: string;
  ok: boolean;
  /** Nothing went wrong, and nothing was proved. */
  unproved?: boolean;
  detail: string;
}

function resultOf({ ok, unproved }: Finding): string {
  if (!ok) return "FAILED";
  return unproved ? "unproved" : "ok";
}

/** Prints the findings, and makes the command fail if one of them did. */
export function report(findings: readonly Finding[], json: boolean | undefined): void {
  const rows = findings.map((finding) => [finding.check, resultOf(finding), finding.detail]);
  if (json) printJson(findings);
  else print(tableText({ heading: ["check", "result", "detail"], rows }));
  if (findings.some(({ ok }) => !ok)) process.exitCode = 1;
}
