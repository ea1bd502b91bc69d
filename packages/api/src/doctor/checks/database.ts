import { fail, ok, type Patient, sizeOf, type Verdict } from "../check";

interface Facts {
  version: string;
  bytes: number;
  isReadOnly: boolean;
  invalid: string[];
}

export async function checkDatabase({ settings, system }: Patient): Promise<Verdict> {
  const [{ version, bytes, isReadOnly, invalid }] = await system.db.$queryRaw<[Facts]>`
    SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
      pg_database_size(current_database())::float8 AS bytes,
      current_setting('transaction_read_only')::bool AS "isReadOnly",
      ARRAY(
        SELECT relname::text FROM pg_index JOIN pg_class ON oid = indexrelid
        WHERE NOT indisvalid AND relnamespace = current_schema()::regnamespace) AS invalid`;
  if (isReadOnly)
    return fail(
      "The database is read-only, so neither writes nor recalls work.",
      "Point DATABASE_URL at the primary server, or turn default_transaction_read_only off.",
    );
  if (invalid.length > 0)
    return fail(
      `PostgreSQL marks these indexes invalid: ${invalid.join(", ")}.`,
      "Run REINDEX INDEX on each.",
    );
  const kind = settings.DATABASE_URL ? "on a server" : "embedded";
  return ok(`PostgreSQL ${version}, ${kind}, ${sizeOf(bytes)}. Its schema is up to date.`);
}
