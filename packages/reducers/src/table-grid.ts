/** Spans are followed only so far, which bounds what a short tag can make us write. */
const MAX_COLUMNS = 40;

function spanOf(attribute: string | undefined): number {
  return Math.max(1, Number.parseInt(attribute ?? "", 10) || 1);
}

/** Finds each cell's column, so that a cell that spans others does not move its neighbours under the wrong heading. */
export class TableGrid {
  #row = 0;
  #column = 0;
  /** The columns that the last cell covers beside its own. */
  #covered = 0;
  /** For each column, the last row that a cell from above reaches. */
  readonly #takenUntil: number[] = [];

  startRow(): void {
    this.#row++;
    this.#column = 0;
    this.#covered = 0;
  }

  /** Places a cell, and returns how many columns before it belong to other cells. */
  place({ colspan, rowspan }: Record<string, string>): number {
    let skipped = this.#covered;
    while ((this.#takenUntil[this.#column] ?? -1) >= this.#row) {
      this.#column++;
      skipped++;
    }
    const width = Math.min(spanOf(colspan), MAX_COLUMNS);
    const end = this.#column + width;
    for (let column = this.#column; column < Math.min(end, MAX_COLUMNS); column++)
      this.#takenUntil[column] = this.#row + spanOf(rowspan) - 1;
    this.#column = end;
    this.#covered = width - 1;
    return skipped;
  }
}
