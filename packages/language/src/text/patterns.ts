/** The entries of a list written as text, separated by commas or line breaks. */
export function listOf(entries: string): string[] {
  return entries
    .split(/,\s|\n/)
    .map((entry) => entry.trim().replace(/,$/, ""))
    .filter(Boolean);
}

export function setOf(entries: string): ReadonlySet<string> {
  return new Set(listOf(entries));
}

/** A sub-pattern for any entry of a list. Entries may use regular expression syntax; longer ones go first. */
export function anyOf(entries: string): string {
  return `(?:${listOf(entries)
    .sort((a, b) => b.length - a.length)
    .join("|")})`;
}

/** Builds a case-insensitive regular expression from a template of named sub-patterns. */
export function pattern(source: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(source, ...parts), "i");
}

/** A sub-pattern for exactly this text: `RegExp.escape`, which Node 20 lacks. */
export function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
