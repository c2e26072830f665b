import type { CarriedEdits, Repair, Store } from "@freshcut/core";
import { commitEdit, settleEdits } from "@freshcut/core/internal";
import type { Binding } from "../formats/wire-format.ts";

/** What a provider's answer means for the edits that one request carried. */
export class Settlement {
  /** Whether the answer was to a history that no longer stands. */
  isWithdrawn = false;
  readonly #store: Store;
  readonly #edits: CarriedEdits;
  /** The repair that this request tries. */
  readonly #repair: Repair | undefined;
  #accepting: Promise<void> | undefined;

  constructor(store: Store, edits: CarriedEdits, repair: Repair | undefined) {
    this.#store = store;
    this.#edits = edits;
    this.#repair = repair;
  }

  /**
   * After a 2xx. It never rejects. If an acceptance is lost, the reply itself shows it in the next request, and a repair that is
   * lost is made again.
   */
  accept(): Promise<void> {
    this.#accepting ??= this.#saveAcceptance().catch(() => {});
    return this.#accepting;
  }

  /** After a 400. An edit that another request got accepted stays. */
  async withdraw(): Promise<void> {
    const settled = await settleEdits(this.#store, this.#edits.provisional, "withdrawn");
    this.isWithdrawn = settled.isWithdrawn;
  }

  /**
   * The repair to try next, if the provider refused the thinking. The provider's own way comes first, since it keeps the most.
   * It needs headers, which a caller that gives no `refusal` may not send.
   */
  nextRepair(binding: Binding | undefined, refusal: string | undefined): Repair | undefined {
    if (!binding || !this.#edits.repairs || this.#repair === "omit") return undefined;
    // A gateway that does not know the provider's way refuses it in other words.
    if (refusal === undefined || this.#repair === "drop") return "omit";
    if (this.#edits.dropsReasoning) return "omit";
    if (!binding.refusal.test(refusal)) return undefined;
    return binding.drop ? "drop" : "omit";
  }

  /** For a request whose text is no longer held. The client gets the refusal, and its next request is repaired. */
  async repairNextTime(binding: Binding, refusal: string | undefined): Promise<undefined> {
    const repair = refusal === undefined ? undefined : this.nextRepair(binding, refusal);
    const edit = repair && this.#edits.repairs?.[repair];
    if (edit) await commitEdit(this.#store, edit).catch(() => {});
    return undefined;
  }

  async #saveAcceptance(): Promise<void> {
    const { provisional, repairs } = this.#edits;
    if (this.#repair && repairs) await commitEdit(this.#store, repairs[this.#repair]);
    const settled = await settleEdits(this.#store, provisional, "accepted");
    this.isWithdrawn = settled.isWithdrawn;
  }
}
