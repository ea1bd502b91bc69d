const MAX_STATEMENTS = 400;
/** A query with more parameters has a long list in it, and is unlikely to come again. */
const MAX_PARAMETERS = 50;

/**
 * Names queries so that each connection prepares them once: parsing and planning cost as much as
 * running a small query. The empty name means unprepared.
 */
export function statementNamer(): (query: { sql: string; args: unknown[] }) => string {
  const names = new Map<string, string>();
  return ({ sql, args }) => {
    if (!names.has(sql) && args.length <= MAX_PARAMETERS && names.size < MAX_STATEMENTS) {
      names.set(sql, `statement_${names.size}`);
    }
    return names.get(sql) ?? "";
  };
}
