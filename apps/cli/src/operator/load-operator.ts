export type Operator = typeof import("@memwarden/api/operator");

/** The server's own code, for a command that works on the database. It is bundled apart, for its size. */
export async function loadOperator(): Promise<Operator> {
  // The path starts at the bundle.
  const script = new URL("../../../scripts/lib/import-operator.mjs", import.meta.url);
  return (await import(script.href)).importOperator();
}
