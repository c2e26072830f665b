import type { Receipt } from "@freshcut/core";
import { Counter, Histogram, Registry } from "prom-client";

/** The proxy's counters. No label holds a user's text. */
export class Telemetry {
  readonly registry = new Registry();
  readonly requests = this.#counter(
    "requests_total",
    "Requests, by wire format and what became of them.",
    "format",
    "outcome",
  );
  readonly #decisions = this.#counter(
    "decisions_total",
    "New decisions, by status and reason.",
    "status",
    "reason",
  );
  readonly #removed = this.#counter(
    "removed_tokens_total",
    "Tokens removed from fresh outputs, counted once each.",
  );
  readonly admission = new Histogram({
    name: "freshcut_admission_seconds",
    help: "Time from a request's last byte to its being ready for the provider.",
    buckets: [0.005, 0.025, 0.1, 0.5, 2, 10, 60],
    registers: [this.registry],
  });

  decided(receipts: readonly Receipt[]): void {
    for (const { status, reason, source, admitted, steps } of receipts) {
      this.#decisions.inc({ status, reason: status === "kept" ? reason : steps.at(-1)?.method });
      this.#removed.inc((source.tokens ?? 0) - (admitted.tokens ?? 0));
    }
  }

  #counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `freshcut_${name}`, help, labelNames, registers: [this.registry] });
  }
}
