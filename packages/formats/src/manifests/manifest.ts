export interface Manifest {
  dependencies: string[];
  /** Also the targets of a Makefile and the recipes of a justfile. */
  scripts: string[];
}

/** What lies at a path of keys in parsed data, if anything does. */
export function at(data: unknown, ...path: string[]): unknown {
  return path.reduce((value, key) => (isTable(value) ? value[key] : undefined), data);
}

export function keysOf(table: unknown): string[] {
  return isTable(table) ? Object.keys(table) : [];
}

export function valuesOf(table: unknown): unknown[] {
  return isTable(table) ? Object.values(table) : [];
}

/** The first group of each match. */
export function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match[1] ?? []);
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
