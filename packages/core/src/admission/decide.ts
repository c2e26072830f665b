import type { ToolResult } from "../conversation.ts";
import { messageOf } from "../errors.ts";
import { isUniqueCallId } from "../identity.ts";
import { idsMentionedBy } from "../policy/always-whole.ts";
import { localMethods } from "../policy/policy.ts";
import { passagesIn } from "../reducers/point/context.ts";
import type { Admission } from "../store/store.ts";
import type { Draft } from "./draft.ts";
import { cleanLines, lastFolds, regroup } from "./fold-steps.ts";
import { admissionOf, asKept, type Outcome } from "./paperwork.ts";
import { point } from "./point-step.ts";
import { screen } from "./screen.ts";
import { type Chosen, select } from "./select-steps.ts";
import type { Setup } from "./setup.ts";
import type { Leeway } from "./tuning.ts";
import { TUNING } from "./tuning.ts";
import { idOf, type Slot, type Turn } from "./turn.ts";

/** An outcome in the making. */
export interface Work extends Outcome {
  chosen?: Chosen;
}

/** The first half of the way: unwrap, policy, and the reducers that come before the optimizer. */
export async function begin(slot: Slot, turn: Turn, setup: Setup): Promise<Work> {
  if (!slot.isFresh) return { slot, reason: "old" };
  const earlier = turn.request.entries.slice(0, slot.index);
  const wasShortened = (result: ToolResult): boolean =>
    typeof turn.decisions.get(idOf(result))?.text === "string";
  try {
    const work: Work = { slot, ...screen({ ...slot, earlier }, wasShortened, setup) };
    if (work.draft) {
      const leeway = leewayFor(work.draft, setup);
      cleanLines(work.draft, leeway);
      work.chosen = select(work.draft, leeway);
    }
    if (work.reason === "recovery" && work.call)
      [work.recovers] = (await setup.store.read(idsMentionedBy(work.call))).keys();
    return work;
  } catch (error) {
    return { slot, failures: [{ step: "policy", problem: messageOf(error) }] };
  }
}

/** The second half. It goes in order, because an output may point at a sibling's final text. */
export function finish(works: readonly Work[], turn: Turn, setup: Setup): Admission[] {
  const decided = new Map(turn.decisions);
  const sent = (result: ToolResult): { id: string; text: string } => {
    const id = idOf(result);
    return { id, text: decided.get(id)?.text ?? result.text };
  };
  return works.map((work) => {
    const { draft, slot } = work;
    // A summary was checked as it stands, labels and all.
    if (draft && draft.steps.at(-1)?.method !== "summarize") {
      const leeway = leewayFor(draft, setup);
      regroup(draft, leeway);
      if (isUniqueCallId(slot.result.id) && !turn.request.withoutPointers) {
        const passages = () => passagesIn(turn.request.entries.slice(0, slot.index), sent);
        work.pointsAt = point(draft, leeway, passages, setup.fingerprints);
      }
      lastFolds(draft, leeway);
    }
    const admission = admissionOf(work, turn, setup);
    const final = setup.shadow ? asKept(admission, "shadow") : admission;
    decided.set(slot.id, final.decision);
    return final;
  });
}

function leewayFor({ subject }: Draft, { policy }: Setup): Leeway {
  const methods = localMethods(policy, subject.kind).filter(
    (method) => method === "fold" || subject.marker !== undefined,
  );
  return { methods, tuning: TUNING[policy.profile] };
}
