import { type Db, Prisma } from "@memwarden/db";
import { allOf, hasWord, pageOfTable } from "../page-sql";
import { isPartOfId, type Page, type TableInput, wordsOf } from "../paging";
import { loadMemoriesInOrder } from "./load-in-order";
import type { MemoryRecord } from "./record";

/** The columns of the current version that are searched, and those of the memory. */
type Searched = { version: string[]; memory: string[] };

interface MemoryListing<Sort extends string> extends TableInput<Sort> {
  /** A condition on the memory's own columns. */
  where: Prisma.Sql;
  searched: Searched;
  places?: Partial<Record<Sort, Prisma.Sql>>;
}

export async function pageOfMemories<Sort extends string>(
  db: Db,
  { where, search, searched, places, ...input }: MemoryListing<Sort>,
): Promise<Page<MemoryRecord>> {
  const words = wordsOf(search);
  const isScanned = words.length > 0;
  const from = isScanned ? Prisma.sql`${withWords(words, searched)} AS memory` : "memory";
  const { items, total } = await pageOfTable(db, { from, where, places, searched: [], isScanned }, input);
  return { items: await loadMemoriesInOrder(db, items), total };
}

/** A column of the current version of `memory`. */
export function ofVersion(column: string): Prisma.Sql {
  return Prisma.sql`(SELECT ${Prisma.raw(`"${column}"`)} FROM memory_version WHERE memory_version.id = memory."versionId")`;
}

/** The versions are sifted first. Joining them all to their memories would cost more than reading them. */
function withWords(words: string[], { version, memory }: Searched): Prisma.Sql {
  const inVersion = words.map((word) => hasWord(word, version));
  const inEither = words.map((word, at) => {
    const columns = memory.filter((column) => column !== "id" || isPartOfId(word));
    return Prisma.sql`(has[${at + 1}::int] OR ${hasWord(word, columns)})`;
  });
  return Prisma.sql`(
    SELECT memory.* FROM memory LEFT JOIN (
      SELECT id AS "versionId", ARRAY[${Prisma.join(inVersion)}] AS has
      FROM memory_version WHERE ${Prisma.join(inVersion, " OR ")} OFFSET 0
    ) AS hit USING ("versionId")
    WHERE ${allOf(...inEither)})`;
}
