import type { Clock } from "../clock.ts";
import type { Recovery } from "../markers/marker.ts";
import type { Policy } from "../policy/policy.ts";
import type { PipelineReducer } from "../reducers/pipeline-reducer.ts";
import type { Fingerprints } from "../reducers/point/targets.ts";
import type { Store } from "../store/store.ts";
import type { Draft, StepRules } from "./draft.ts";

/** A pruner's options, checked and with their defaults. */
export interface Setup extends StepRules {
  store: Store;
  policy: Policy;
  recovery?: Recovery;
  shadow: boolean;
  clock: Clock;
  /** The user's own. */
  reducers: readonly PipelineReducer[];
  fingerprints: Fingerprints;
}

/** The stage of the pipeline at which a model may shorten one request's drafts further. */
export interface OptimizerStage {
  /** Never rejects: a failure is noted on the drafts that it cost. */
  improve(drafts: readonly Draft[]): Promise<void>;
  /** Called after the commit, so that whoever waits for this request finds its decisions. */
  end(): Promise<void>;
}
