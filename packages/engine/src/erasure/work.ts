import { placeholdersIn } from "@memwarden/language/personal/placeholder";
import type { AnyContext } from "../context";
import { unindexItems } from "../search/index-items";
import type { Reach } from "./reach";
import { type Counts, ERASURE_COUNTS } from "./receipt";

/** One erasure under way: what its steps have touched so far. */
export class Work<C extends AnyContext = AnyContext> {
  /** Of every memory, session, turn, log entry, document and chunk that went or lost a passage. */
  readonly ids = new Set<string>();
  /** Those in the text that went. Their originals go too, unless something else still needs them. */
  readonly placeholders = new Set<string>();
  readonly #counted = new Map(ERASURE_COUNTS.map((name) => [name, new Set<string>()]));

  constructor(
    readonly context: C,
    readonly reach: Reach,
  ) {}

  count(name: keyof Counts, rows: { id: string }[]): string[] {
    for (const { id } of rows) this.#counted.get(name)?.add(id);
    return rows.map(({ id }) => id);
  }

  get counts(): Counts {
    return Object.fromEntries([...this.#counted].map(([name, ids]) => [name, ids.size])) as Counts;
  }

  notePlaceholders(content: unknown): void {
    for (const placeholder of placeholdersIn(JSON.stringify(content))) this.placeholders.add(placeholder);
  }

  /** Takes items out of the keyword index, and their vectors with them. */
  async unindex(itemIds: string[]): Promise<void> {
    const { db } = this.context;
    for (const id of itemIds) this.ids.add(id);
    const entries = await db.$queryRaw<{ id: string; hasVector: boolean }[]>`
      SELECT "itemId" AS id, EXISTS (SELECT FROM embedding WHERE "entryId" = s.id AND size > 0) AS "hasVector"
      FROM search_entry s WHERE "itemId" = ANY(${itemIds}::text[])`;
    this.count("indexEntries", entries);
    this.count(
      "vectors",
      entries.filter((entry) => entry.hasVector),
    );
    await unindexItems(db, itemIds);
  }
}

const IDS_AT_ONCE = 2_000;

/** A statement takes only so many parameters. */
export function* inParts<T>(all: T[]): Generator<T[]> {
  for (let at = 0; at < all.length; at += IDS_AT_ONCE) yield all.slice(at, at + IDS_AT_ONCE);
}
