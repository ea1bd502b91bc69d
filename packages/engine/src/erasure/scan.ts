import { Prisma } from "@memwarden/db";
import type { AnyContext } from "../context";
import type { Fields } from "../sensitive/map-strings";
import { HOLDERS, type Holder, type HolderName } from "./holders";
import type { Reach } from "./reach";

const ROWS_AT_ONCE = Prisma.raw("500");

export interface Row {
  key: Fields;
  /** Its first key column. */
  id: string;
  agentId: string | null;
  subject: string | null;
  sessionId: string | null;
  words: Fields;
}

const columns = (names: string[]): string => names.map((name) => `"${name}"`).join();
const objectOf = (names: string[]): string =>
  `jsonb_build_object(${names.map((name) => `'${name}', t."${name}"`).join()})`;

/** Every row of a table within reach. No index can find a text in all its spellings. Call it in a transaction. */
export async function* scan({ db, actor }: AnyContext, table: HolderName, reach: Reach): AsyncGenerator<Row> {
  const {
    key = ["id"],
    words,
    join = "",
    team,
    agent = "NULL",
    subject = "NULL",
    session = "NULL",
  }: Holder = HOLDERS[table];
  const { raw, sql, empty } = Prisma;
  await db.$executeRaw`
    DECLARE erasing NO SCROLL CURSOR FOR
    SELECT ${raw(objectOf(key))} AS key, ${raw(`t."${key[0]}"`)}::text AS id, (${raw(agent)})::text AS "agentId",
      (${raw(subject)})::text AS subject, ${raw(session)}::text AS "sessionId", ${raw(objectOf(words))} AS words
    FROM ${raw(table)} t ${raw(join)} WHERE ${raw(team)} = ${actor.teamId}
      ${reach.agentIds ? sql`AND (${raw(agent)})::text = ANY(${reach.agentIds}::text[])` : empty}
      ${reach.subject ? sql`AND (${raw(subject)})::text = ${reach.subject}` : empty}`;
  for (;;) {
    const rows = await db.$queryRaw<Row[]>`FETCH ${ROWS_AT_ONCE} FROM erasing`;
    if (rows.length === 0) break;
    yield* rows;
  }
  await db.$executeRaw`CLOSE erasing`;
}

export async function rewrite(
  { db }: AnyContext,
  table: HolderName,
  key: Fields,
  values: Fields,
): Promise<void> {
  const [name, changed, keys] = [table, columns(Object.keys(values)), columns(Object.keys(key))].map(
    Prisma.raw,
  );
  const row = Prisma.sql`jsonb_populate_record(NULL::${name}, ${JSON.stringify({ ...key, ...values })}::jsonb)`;
  await db.$executeRaw`
    UPDATE ${name} SET (${changed}) = (SELECT ${changed} FROM ${row}) WHERE (${keys}) = (SELECT ${keys} FROM ${row})`;
}
