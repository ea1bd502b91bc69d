/** Offsets in a text: the first character, and the one after the last. */
export type Span = readonly [start: number, end: number];

export function splice(text: string, [start, end]: Span, replacement = ""): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

export function lineEnding(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

/** Where the white space that ends at `offset` begins. */
export function backOverSpace(text: string, offset: number): number {
  return text.slice(0, offset).trimEnd().length;
}

/** Cuts an item and one comma out of a bracketed list. `commas` holds the offsets of those around it. */
export function cutItem(
  text: string,
  [start, end]: Span,
  commas: { before?: number; after?: number },
): string {
  const { before, after } = commas;
  const cut = after === undefined ? text : splice(text, [after, after + 1]);
  const lead = backOverSpace(cut, start);
  // Without its line break, whatever follows could end up inside a comment on the line above.
  const keepsBreak = cut.slice(lead, start).includes("\n") && !/^[ \t]*\r?\n/.test(cut.slice(end));
  const rest = splice(cut, [keepsBreak ? start : lead, end]);
  return after === undefined && before !== undefined ? splice(rest, [before, before + 1]) : rest;
}
