import type { JsonObject } from "@freshcut/providers/json";
import type { RecordedRequest, Transcript } from "./transcript.ts";

/** A conversation as a reader finds it. `id` tells it from others in the same file. */
export interface Found {
  id?: string;
  branches: RecordedRequest[][];
  login?: Transcript["login"];
}

/** One agent's format. A file is a list of records: its lines, the elements of its array, or its one document. */
export interface Reader {
  agent: string;
  /** Whether only this agent writes such a record. */
  recognises(record: JsonObject): boolean;
  /** It skips the records that it does not know, and never throws. */
  read(records: JsonObject[]): Found[];
}
