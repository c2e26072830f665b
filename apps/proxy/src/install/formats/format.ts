/** A value that an agent's settings file must hold. */
export interface Setting {
  path: string[];
  value: unknown;
  /** The path names a list, and the value is one of its items. */
  isItem?: boolean;
}

/** One change to a file, with all that is needed to take it back. */
export interface Step extends Setting {
  /** The value that it replaced, as the user had spelled it. */
  replaced?: string;
}

/** Edits a settings file in place. Taking the steps back, last first, gives the text that there was. */
export interface Format {
  /** Throws if the text is not in this format. */
  parse(this: void, text: string): unknown;
  set(text: string, setting: Setting): { text: string; steps: Step[] };
  /** Leaves alone a value that the user has changed since. */
  takeBack(text: string, step: Step): string;
}

export function splice(text: string, from: number, to: number, inserted: string = ""): string {
  return text.slice(0, from) + inserted + text.slice(to);
}

export function lineEndOf(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? "\n";
}
