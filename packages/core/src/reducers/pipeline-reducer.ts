import type { Draft } from "../admission/draft.ts";
import type { PendingRequest } from "../admission/request.ts";
import type { Profile } from "../policy/policy.ts";
import type { Limits } from "../policy/profiles.ts";
import type { Method, OutputKind } from "../records/receipt.ts";
import type { Fingerprints } from "./point/targets.ts";
import type { Step } from "./step.ts";

/** What a reducer may know beside the draft. */
export interface ReducerContext {
  request: PendingRequest;
  profile: Profile;
  limits: Limits;
  fingerprints: Fingerprints;
}

/** One entry of the pipeline's list. `userReducers` gives a user's reducer this form. */
export interface PipelineReducer {
  name: string;
  /** The method that the profile must allow. A user's reducer has none, since no profile binds it. */
  method?: Method;
  /** The kinds of output that it is for. Default: all. */
  kinds?: readonly OutputKind[];
  reduce(draft: Draft, context: ReducerContext): Step | undefined | Promise<Step | undefined>;
}
