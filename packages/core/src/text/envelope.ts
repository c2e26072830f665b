/** A result, taken apart into the tool's own text and what the client put around it. */
export interface Envelope {
  /** The tool's own text. */
  body: string;
  /** Puts the envelope around another body. */
  wrap(body: string): string;
  /** The same, with a body that came inside JSON put below it as plain text. */
  unescaped?: (body: string) => string;
}
