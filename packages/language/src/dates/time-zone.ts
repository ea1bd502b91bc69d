const MAX_REMEMBERED = 1_000;
const known = new Set<string>();

/** Asking `Intl` is slow, and an archive names a zone in every row, so the good names are remembered. */
export function isTimeZone(name: string): boolean {
  if (known.has(name)) return true;
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
  } catch {
    return false;
  }
  if (known.size < MAX_REMEMBERED) known.add(name);
  return true;
}
