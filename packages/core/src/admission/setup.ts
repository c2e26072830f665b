import type { ModelLine } from "../optimizer/model-line.ts";
import type { Policy } from "../policy/policy.ts";
import type { Fingerprints } from "../reducers/point/targets.ts";
import type { Store } from "../store/store.ts";
import type { Judges } from "./draft.ts";
import type { Recovery } from "./marker.ts";

/** A pruner's options, checked and with their defaults. */
export interface Setup extends Judges {
  store: Store;
  policy: Policy;
  recovery?: Recovery;
  shadow: boolean;
  /** Absent when there is no optimizer to call. */
  line?: ModelLine;
  fingerprints: Fingerprints;
}
