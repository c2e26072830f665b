import { AsyncLocalStorage } from "node:async_hooks";
import type { Decision, Store } from "@freshcut/core";

/** What one admission knows beyond the store. */
interface Given {
  /** Those of the results in the agent's context. */
  decisions: readonly Decision[];
  conversation: string;
  /** The request that will carry the result. */
  request: string;
}

/** A pruner serves many conversations at once, and its store's methods do not say which one is asking. */
const admissions = new AsyncLocalStorage<Given>();

export function admittingWith<Result>(given: Given, admit: () => Promise<Result>): Promise<Result> {
  return admissions.run(given, admit);
}

/** A store as the plugin route sees it: the context's decisions come first, and new ones are marked as a plugin's. */
export function pluginStore(store: Store): Store {
  return {
    ...store,
    async read(ids) {
      const { decisions = [], conversation = "" } = admissions.getStore() ?? {};
      const unknown = new Set(ids);
      const known = decisions.filter(({ id }) => unknown.delete(id));
      const found = await store.read([...unknown]);
      for (const decision of known) found.set(decision.id, { ...decision, conversation });
      return found;
    },
    commit: (batch) =>
      store.commit(
        batch.map(({ decision, receipt, original }) => ({
          decision: { ...decision, route: "plugin" },
          receipt: { ...receipt, request: admissions.getStore()?.request ?? receipt.request },
          original,
        })),
      ),
  };
}
