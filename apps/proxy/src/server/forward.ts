import type { ServerResponse } from "node:http";
import type { RequestRecord } from "@freshcut/core";
import { messageOf } from "@freshcut/core/internal";
import {
  type Prepared,
  type ReadRequest,
  type Refusal,
  type ReplyWatch,
  refusalOf,
  type Warning,
  type WireFormat,
} from "@freshcut/providers";
import type { Logger } from "pino";
import type { Dispatcher } from "undici";
import type { Admitter } from "./admitter.ts";
import { readBody } from "./read-body.ts";
import { type Exchange, encodingOf, relay, repeaterFor, sendOn } from "./relay.ts";
import type { Telemetry } from "./telemetry.ts";
import type { Destination } from "./upstream.ts";

/** A request that was read and sent on. */
export interface Observed extends ReadRequest {
  /** Its record, unless it was not billed or could not be saved. */
  record?: RequestRecord;
}

export interface Forwarder {
  admitter: Admitter;
  dispatcher: Dispatcher;
  telemetry: Telemetry;
  log: Logger;
  bodyBytes: number;
  observe?(seen: Observed): Promise<void> | void;
}

export function refuse(response: ServerResponse, { status, headers, body }: Refusal): void {
  response.writeHead(status, headers).end(body);
  // Whatever is left of the request is read and dropped, or the client might never see the answer.
  response.req.resume();
}

/** Takes one request to its provider, through the request path if it is in a format that we read. */
export async function forward(
  forwarder: Forwarder,
  exchange: Exchange,
  destination: Destination,
  format: WireFormat | undefined,
): Promise<void> {
  const { dispatcher, telemetry, log } = forwarder;
  const { request, response, signal } = exchange;
  const head = { path: destination.path.split("?", 1)[0] ?? "", headers: request.headers };
  const began = performance.now();
  let prepared: Prepared | undefined;
  let watch: ReplyWatch | undefined;
  let outcome = "refused";
  let problem: string | undefined;
  try {
    prepared =
      format &&
      (await forwarder.admitter.admit({
        format,
        head,
        signal,
        readBody: () => readBody(request, forwarder.bodyBytes),
      }));
    outcome = "upstream-failed";
    let reply = await sendOn(dispatcher, exchange, destination, prepared);
    if (reply.statusCode === 400 && prepared?.withdrawSweep) {
      const refused = reply;
      outcome = "refused";
      const instead = await prepared.withdrawSweep().catch(async (error: unknown) => {
        await refused.body.dump();
        throw error;
      });
      outcome = "upstream-failed";
      if (instead) {
        prepared = instead;
        await refused.body.dump();
        reply = await sendOn(dispatcher, exchange, destination, prepared);
      }
    }
    const repeater = repeaterFor(dispatcher, destination, request.headers, prepared?.sign);
    watch = prepared?.watch({ status: reply.statusCode, encoding: encodingOf(reply), repeater });
    await relay(reply, exchange, watch);
    outcome = outcomeOf(prepared);
  } catch (error) {
    problem = messageOf(error);
    if (signal.aborted) outcome = "client-left";
    // A reply that was cut short must not look complete.
    else if (response.headersSent) response.destroy();
    else if (outcome === "refused") refuse(response, refusalOf(error, format));
    else refuse(response, refusalOf(`Could not reach ${destination.origin}: ${problem}`, format, 502));
  }

  try {
    const record = await (watch ?? prepared?.watch())?.end();
    if (prepared?.read) await forwarder.observe?.({ ...prepared.read, record });
  } catch (error) {
    log.warn({ problem: messageOf(error) }, "request not recorded");
  }
  const warnings = prepared?.warnings ?? [];
  explainOnce(log, warnings);
  const codes = warnings.length > 0 ? warnings.map(({ code }) => code) : undefined;
  const labels = { format: format?.name ?? "other", outcome };
  telemetry.requests.inc(labels);
  const isTrouble = outcome === "refused" || outcome === "upstream-failed" || outcome === "unparsed";
  const status = response.headersSent ? response.statusCode : undefined;
  const ms = Math.round(performance.now() - began);
  log[isTrouble ? "warn" : "info"](
    { ...labels, request: prepared?.read?.admitted.id, status, ms, problem, warnings: codes },
    "request",
  );
}

const explained = new WeakMap<Logger, Set<string>>();

/** Most warnings hold for every request of a conversation, so a log gets each one's words once. */
function explainOnce(log: Logger, warnings: readonly Warning[]): void {
  const told = explained.get(log) ?? new Set();
  explained.set(log, told);
  for (const { code, message } of warnings) {
    if (!told.has(message)) log.warn({ code }, message);
    told.add(message);
  }
}

function outcomeOf(prepared: Prepared | undefined): string {
  if (!prepared) return "passed";
  if (!prepared.read) return "unparsed";
  return prepared.changed ? "shortened" : "unchanged";
}
