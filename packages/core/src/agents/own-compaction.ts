import { type Entry, freshFrom, isModelOutput } from "../conversation.ts";
import { anyAgents } from "./agents.ts";

const SUMMARY_REQUEST = anyAgents("summaryRequests", "m");
const SUMMARY = anyAgents("summaries", "m");
/** An agent may put a few lines of its own first. */
const OPENING_CHARS = 1000;

function opensWith(pattern: RegExp): (entry: Entry) => boolean {
  return (entry) =>
    (entry.kind === "user" || entry.kind === "system") && pattern.test(entry.text.slice(0, OPENING_CHARS));
}

/** Whether an agent asks for the summary that will replace its history. */
export function asksForSummary(entries: readonly Entry[]): boolean {
  return entries.slice(freshFrom(entries)).some(opensWith(SUMMARY_REQUEST));
}

/** Whether a request is the first after an agent has replaced all its history by a summary. */
export function startsFromSummary(entries: readonly Entry[]): boolean {
  return !entries.some(isModelOutput) && entries.some(opensWith(SUMMARY));
}
