/** Text that grows at its end. A space, a break or an opening sign is written only once some text follows it. */
export class Lines {
  readonly #pieces: string[] = [];
  /** What parts the next text from the last. */
  #gap = "";
  /** A heading's or a list item's sign. */
  #lead = "";
  #isAtCellStart = false;
  /** Signs such as a link's `[`, which wait for their text. */
  readonly #openers: string[] = [];

  /** Adds text, with its white space collapsed as in a browser. */
  flow(text: string): void {
    const collapsed = text.replace(/\s+/g, " ");
    const words = collapsed.trim();
    if (collapsed.startsWith(" ")) this.space();
    if (words === "") return;
    this.put(words);
    if (collapsed.endsWith(" ")) this.space();
  }

  /** Adds text as it is. */
  put(text: string): void {
    const gap = this.#pieces.length > 0 ? this.#gap : "";
    this.#pieces.push(gap + this.#lead + this.#openers.splice(0).join("") + text);
    this.#gap = "";
    this.#lead = "";
    this.#isAtCellStart = false;
  }

  /** Writes the bar before a cell. A break at either edge of a cell is dropped. */
  startCell(bar: string): void {
    if (this.#gap !== "\n") this.#gap = " ";
    this.put(bar);
    this.space();
    this.#isAtCellStart = true;
  }

  space(): void {
    this.#gap ||= " ";
  }

  /** Parts the next text from the last. A new line beats any other gap. */
  part(gap: string): void {
    if (gap === "\n" || (this.#gap !== "\n" && !this.#isAtCellStart)) this.#gap = gap;
  }

  /** Sets what the next text starts with. */
  lead(sign: string): void {
    this.#lead = sign;
  }

  /** Opens a pair of signs, and returns what closes it. With no text between them, neither is written. */
  enclose(opener: string, closer: string): () => void {
    const piecesBefore = this.#pieces.length;
    this.#openers.push(opener);
    return () => {
      if (this.#pieces.length > piecesBefore) this.#pieces.push(closer);
      else this.#openers.pop();
    };
  }

  text(): string {
    return this.#pieces.join("");
  }
}
