// Pages of the tables that grow large. Prisma would read such a table once for the rows and again for
// the total, and join every row to its relations before it sorts them.
import { type Db, Prisma } from "@memwarden/db";
import { isPartOfId, type Page, pageWindow, type TableInput, wordsOf } from "./paging";

/** A column's name, or an expression. */
type Column = string | Prisma.Sql;

interface Table<Sort extends string> extends Partial<Pick<Listing, "tieOrder" | "isScanned">> {
  /** A table's name, or a named subquery. It has an `id`. */
  from: Column;
  where: Prisma.Sql;
  /** What to sort by, for each sort that is not simply the column of that name. */
  places?: Partial<Record<Sort, Prisma.Sql>>;
  searched: Column[];
}

/** The ids of one page of a table, searched and sorted as asked. */
export function pageOfTable<Sort extends string>(
  db: Db,
  { from, where, places, searched, tieOrder, isScanned = false }: Table<NoInfer<Sort>>,
  input: TableInput<Sort>,
): Promise<Page<string>> {
  const words = wordsOf(input.search).map((word) =>
    hasWord(word, [...searched, ...(isPartOfId(word) ? ["id"] : [])]),
  );
  const matching = Prisma.sql`SELECT id, ${sqlOf(places?.[input.sort] ?? input.sort)} AS place
    FROM ${sqlOf(from)} WHERE ${allOf(where, ...words)}`;
  return pageOfIds(
    db,
    { matching, order: input.order, tieOrder, isScanned: isScanned || words.length > 0 },
    input,
  );
}

/** A text as a place: by its opening, whatever its case, and with nothing before anything. */
export function alphabetical(text: Column): Prisma.Sql {
  return Prisma.sql`lower(left(coalesce(${sqlOf(text)}, ''), 100))`;
}

/** The name of a row's agent. */
export const AGENT_NAME = Prisma.sql`(SELECT name FROM agent WHERE agent.id = "agentId")`;

function sqlOf(column: Column): Prisma.Sql {
  return typeof column === "string" ? Prisma.raw(`"${column}"`) : column;
}

interface Listing {
  /** A query for the rows that match, as `id` and the value to sort by, `place`. */
  matching: Prisma.Sql;
  order: "asc" | "desc";
  /** Of ids that have the same place. `order` by default. */
  tieOrder?: "asc" | "desc";
  /** Whether no index can find the rows, so that one pass had better serve both the page and the total. */
  isScanned: boolean;
}

async function pageOfIds(
  db: Db,
  { matching, order, tieOrder = order, isScanned }: Listing,
  page: { page: number; pageSize: number },
): Promise<Page<string>> {
  const { skip, take } = pageWindow(page);
  const [row] = await db.$queryRaw<[Page<string>]>`
    WITH matching AS ${Prisma.raw(isScanned ? "" : "NOT")} MATERIALIZED (${matching})
    SELECT (SELECT count(*)::int FROM matching) AS total, ARRAY(
      SELECT id FROM matching ORDER BY place ${Prisma.raw(order)}, id ${Prisma.raw(tieOrder)} LIMIT ${take} OFFSET ${skip}
    ) AS items`;
  return row;
}

/** Those of the conditions that are given, joined by AND. */
export function allOf(...conditions: (Prisma.Sql | false | "" | undefined)[]): Prisma.Sql {
  return Prisma.join([Prisma.sql`true`, ...conditions.flatMap((condition) => condition || [])], " AND ");
}

/** `column = value` for each value that is given. */
export function equalTo(values: Record<string, string | undefined>): Prisma.Sql {
  return allOf(
    ...Object.entries(values).map(
      ([column, value]) => value !== undefined && Prisma.sql`${Prisma.raw(`"${column}"`)} = ${value}`,
    ),
  );
}

/** `wordFilters` for one word in SQL, at a third of the cost: whether any of the columns has it. */
export function hasWord(word: string, columns: Column[]): Prisma.Sql {
  // Folding ASCII alone is far quicker, and serves unless the word has another alphabet's letters.
  const collation = Prisma.raw(/(?![A-Za-z])\p{Cased}/u.test(word) ? '"default"' : '"C"');
  const tests = columns.map(
    (column) =>
      Prisma.sql`strpos(lower((${sqlOf(column)}) COLLATE ${collation}), lower(${word}::text COLLATE ${collation})) > 0`,
  );
  return Prisma.sql`(${Prisma.join([Prisma.sql`false`, ...tests], " OR ")})`;
}
