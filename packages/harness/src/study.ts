/**
 * Paired studies as sealed batches: plans, the agent loop, gates, reports, the audit and a simulated provider.
 * @module @freshcut/harness/study
 */
export type { Conversant } from "./study/agent-loop.ts";
export { auditStudy, readStudy } from "./study/audit.ts";
export type { Deviation } from "./study/batch.ts";
export type { Evidence } from "./study/checkpoint.ts";
export type { Models } from "./study/converse.ts";
export { sampleTasks } from "./study/fixtures/sample-tasks.ts";
export { BUILT_IN_PLANS, hasPauses, modelName, type Plan, parsePlan, usesClock } from "./study/plan.ts";
export type { StudyComparison, StudyPair, StudyProbe, StudyReport } from "./study/report.ts";
export { runStudy, type StudyOptions, type TaskRun } from "./study/run-study.ts";
export { studySheet } from "./study/sheet.ts";
export { type Simulator, startSimulator } from "./study/simulator/simulator.ts";
export type { StudyClock } from "./study/study-clock.ts";
