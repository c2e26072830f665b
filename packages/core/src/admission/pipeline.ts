import type { PlacedResult } from "../history/history.ts";
import { allowsMethod, LIMITS } from "../policy/profiles.ts";
import * as folds from "../reducers/folds.ts";
import type { PipelineReducer } from "../reducers/pipeline-reducer.ts";
import { pointers } from "../reducers/pointers.ts";
import * as selections from "../reducers/selections.ts";
import type { Admission } from "../store/store.ts";
import { asKept, buildAdmission } from "./build-admission.ts";
import type { Draft } from "./draft.ts";
import { conversationOf, type PendingRequest } from "./request.ts";
import { type Screening, screen } from "./screen.ts";
import type { OptimizerStage, Setup } from "./setup.ts";

/** These leave each line at its place, or mark its gap, so a gap's numbers are the original's. */
const BEFORE_OPTIMIZER: readonly PipelineReducer[] = [
  folds.overwrittenProgress,
  folds.terminalCodes,
  folds.caretCodes,
  folds.numberPadding,
  selections.longLines,
  selections.logLines,
  selections.rows,
  selections.sourceLines,
];

/** These move lines. Numbers are thinned after the pointers are made, whose anchors must keep theirs. */
const AFTER_OPTIMIZER: readonly PipelineReducer[] = [
  folds.searchGroups,
  folds.listingGroups,
  folds.jsonTable,
  folds.tablePadding,
  pointers,
  folds.repeatedPassages,
  folds.sparseNumbers,
  folds.unescape,
];

/** Takes a request's undecided results from the client's text to decisions that are ready to commit. */
export async function runPipeline(
  results: readonly PlacedResult[],
  request: PendingRequest,
  setup: Setup,
  optimizer?: OptimizerStage,
): Promise<Admission[]> {
  const screenings: Screening[] = [];
  for (const placed of results) {
    await request.pacer.pause();
    screenings.push(await screen(placed, request, setup));
  }
  const drafts = screenings.flatMap(({ draft }) => draft ?? []);

  const early = [...setup.reducers, ...BEFORE_OPTIMIZER];
  for (const draft of drafts) await reduce(draft, early, request, setup);

  await optimizer?.improve(drafts);

  // In order, because an output may point at the final text of a sibling before it.
  const conversation = conversationOf(request);
  const admissions: Admission[] = [];
  for (const screening of screenings) {
    if (screening.draft) await reduce(screening.draft, AFTER_OPTIMIZER, request, setup);
    const built = buildAdmission(screening, request, conversation, setup);
    const admission = setup.shadow ? asKept(built, "shadow") : built;
    request.history.adopt([admission.decision]);
    admissions.push(admission);
  }
  return admissions;
}

async function reduce(
  draft: Draft,
  reducers: readonly PipelineReducer[],
  request: PendingRequest,
  setup: Setup,
): Promise<void> {
  const { profile } = draft;
  const context = { request, fingerprints: setup.fingerprints, profile, limits: LIMITS[profile] };
  for (const reducer of reducers) {
    if (mayRun(reducer, draft, setup))
      await draft.attempt(reducer.name, () => reducer.reduce(draft, context));
  }
}

function mayRun({ method, kinds }: PipelineReducer, draft: Draft, { policy }: Setup): boolean {
  if (draft.isFinished || kinds?.includes(draft.kind) === false) return false;
  if (method === undefined) return true;
  return allowsMethod(policy, draft, method) && (method === "fold" || draft.isRecoverable);
}
