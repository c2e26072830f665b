import { writeFile } from "node:fs/promises";
import { print, printJson, say } from "@freshcut/cli/internal";
import { auditStudy, readStudy, studySheet } from "@freshcut/harness/study";
import { toHtml, toMarkdown } from "@freshcut/metrics/pages";

export async function audit(folder: string, { json }: { json?: boolean }): Promise<void> {
  const differences = await auditStudy(folder);
  const conversations = differences.length === 0 ? (await readStudy(folder)).report.conversations : undefined;
  const progress = `${conversations?.finished} of ${conversations?.planned} conversations are finished.`;
  if (json) printJson({ differences, conversations });
  else print(differences.join("\n") || `Every hash, grade and figure is as sealed. ${progress}`);
  if (differences.length > 0) process.exitCode = 1;
}

export async function report(
  folders: string[],
  { json, html }: { json?: boolean; html?: string },
): Promise<void> {
  const studies = await Promise.all(folders.map((folder) => readStudy(folder)));
  const sheet = studySheet(studies.map((study) => study.report));
  const rows = studies.flatMap((study) =>
    study.deviations.map(({ at, what }) => [study.report.plan, at, what]),
  );
  if (rows.length > 0) {
    const simulated = studies.some((study) => study.report.simulated) ? " (simulated runs among them)" : "";
    sheet.sections.push({
      title: `Deviations${simulated}`,
      table: { heading: ["plan", "time", "what"], rows },
    });
  }
  if (json) printJson(studies);
  else print(toMarkdown(sheet).trimEnd());
  if (html === undefined) return;
  await writeFile(html, await toHtml(sheet));
  say(`Wrote ${html}.`);
}
