/** SQL with `?` for each value. */
export interface Statement {
  sql: string;
  values?: (string | number | null)[];
}

/** The little that the store needs from a database. */
export interface Database {
  /** A subquery over a JSON array of strings, which is given as one value. */
  readonly eachOfJsonArray: string;
  /** Throws if what is written now would be gone at the next start. */
  assertInPlace?(): void;
  query<Row>(statement: Statement): Promise<Row[]>;
  /** Runs the statements as one durable transaction. Resolves `false`, having changed nothing, on a duplicate key. */
  transaction(statements: readonly Statement[]): Promise<boolean>;
  /** Makes deleted text unreadable in the database's own files, as far as it can. Rejects if it is kept from that. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}
