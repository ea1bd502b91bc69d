import type { Item } from "@langchain/langgraph-checkpoint";
import { Memwarden } from "../memwarden";
import { MemwardenError } from "../memwarden-error";
import type { Scope } from "../types/common";
import type { Evidence, Memory, MemoryQuery, WriteResult } from "../types/memories";
import { asJson, contentOf, entityOf, entityPrefixOf, itemOf } from "./encoding";
import { PutRefusedError } from "./put-refused-error";

export interface StoreOptions {
  /** With an agent's key; `new Memwarden()` by default. */
  client?: Memwarden;
  /** `private` by default. */
  store?: string;
  /** `fact` by default. */
  kind?: string;
  /** `observed` by default. */
  evidence?: Evidence;
  project?: string;
  /** The end user that items are about. A function is also given the prefixes of searches and listings. */
  subject?: string | ((namespace: string[]) => string | undefined);
}

export interface Entry {
  item: Item;
  memory: Memory;
}

// The API's limits.
const PAGE_SIZE = 1_000;
const RECALL = { limit: 200, maxTokens: 200_000 };
const MAX_QUERY_LENGTH = 50_000;

/** With these reasons a memory is stored, but altered or not as the current value. */
const NOT_AS_PUT = ["secret", "conflict", "outdated"];

/** The items among an agent's memories. */
export class Items {
  readonly #client: Memwarden;
  readonly #store: string;
  readonly #options: StoreOptions;

  constructor(options: StoreOptions) {
    this.#client = options.client ?? new Memwarden({ trigger: "langgraph" });
    this.#store = options.store ?? "private";
    this.#options = options;
  }

  async get(namespace: string[], key: string): Promise<Entry | undefined> {
    return currentOf(await this.#list(namespace, { entity: entityOf([...namespace, key]) }));
  }

  /** Oldest first. */
  async under(prefix: string[]): Promise<Entry[]> {
    const byEntity = new Map<string | null, Entry[]>();
    for (const entry of await this.#list(prefix, { entityPrefix: entityPrefixOf(prefix) })) {
      byEntity.set(entry.memory.entity, [...(byEntity.get(entry.memory.entity) ?? []), entry]);
    }
    return [...byEntity.values()]
      .flatMap((entries) => currentOf(entries) ?? [])
      .reverse()
      .sort((first, second) => first.item.createdAt.getTime() - second.item.createdAt.getTime());
  }

  /** By memory id. */
  async scores(prefix: string[], query: string): Promise<Map<string, number>> {
    const { items } = await this.#client.recall({
      ...RECALL,
      ...this.#scopeOf(prefix),
      query: query.slice(0, MAX_QUERY_LENGTH).toWellFormed(),
      stores: [this.#store],
    });
    return new Map(items.map(({ id, score }) => [id, score]));
  }

  async put(namespace: string[], key: string, given: Item["value"]): Promise<void> {
    const path = [...namespace, key];
    const value = asJson(given);
    const holdsValue = (entry: Entry | undefined): boolean =>
      JSON.stringify(entry?.item.value) === JSON.stringify(value);

    const current = await this.get(namespace, key);
    // Repetition is not evidence, and would be turned away as an echo.
    if (holdsValue(current)) return;

    const previous = current ?? (await this.#lastDeleted(namespace, key));
    const place = { store: this.#store, ...this.#scopeOf(namespace) };
    const lineage = [place, previous?.memory.versionId];
    const content = contentOf(path, value, { createdAt: current?.item.createdAt, lineage });
    const { kind, evidence } = this.#options;
    const result = await this.#client.remember({ ...content, ...place, kind, evidence });

    // A duplicate is harmless when another writer has just put the same value.
    const isKept =
      result.outcome === "duplicate" ? holdsValue(await this.get(namespace, key)) : wasKept(result);
    if (!isKept) throw new PutRefusedError(path, result);
  }

  /** Newest first, so that a value that was held back is gone before it could be released. */
  async delete(namespace: string[], key: string): Promise<void> {
    for (const { memory } of await this.#list(namespace, { entity: entityOf([...namespace, key]) })) {
      try {
        await this.#client.archiveMemory(memory.id, this.#scopeOf(namespace));
      } catch (error) {
        // Another writer has just deleted or replaced it.
        const isGone = error instanceof MemwardenError && error.status === 409 && memory.status === "active";
        if (!isGone) throw error;
      }
    }
  }

  async #lastDeleted(namespace: string[], key: string): Promise<Entry | undefined> {
    const query = { entity: entityOf([...namespace, key]), status: "archived", limit: 1 } as const;
    for await (const entry of this.#walk(namespace, query)) return entry;
  }

  async #list(namespace: string[], query: MemoryQuery): Promise<Entry[]> {
    const entries: Entry[] = [];
    for await (const entry of this.#walk(namespace, query)) entries.push(entry);
    return entries;
  }

  /** Newest first. */
  async *#walk(namespace: string[], query: MemoryQuery): AsyncGenerator<Entry> {
    const filters = { limit: PAGE_SIZE, store: this.#store, ...this.#scopeOf(namespace), ...query };
    let cursor: string | undefined;
    do {
      const page = await this.#client.listMemories({ ...filters, cursor });
      for (const memory of page.items) {
        const item = itemOf(memory);
        if (item && hasWholeScope(memory, this.#scopeOf(item.namespace))) yield { item, memory };
      }
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
  }

  #scopeOf(namespace: string[]): Scope {
    const { project, subject } = this.#options;
    return { project, subject: typeof subject === "function" ? subject(namespace) : subject };
  }
}

/** A scoped read is also served unscoped memories, which are another store's items. */
function hasWholeScope(memory: Memory, { project, subject }: Scope): boolean {
  return Boolean(memory.project) === Boolean(project) && Boolean(memory.subject) === Boolean(subject);
}

/** Of one item's memories, newest first: the agent's latest proposal, or else the one that wins a conflict. */
function currentOf(entries: Entry[]): Entry | undefined {
  if (entries[0]?.memory.status === "pending") return entries[0];
  const ids = new Set<string | null>(entries.map(({ memory }) => memory.id));
  return entries.find(({ memory }) => memory.status === "active" && !ids.has(memory.heldById));
}

function wasKept({ outcome, reasons }: WriteResult): boolean {
  if (outcome === "pending") return !reasons.some(({ code }) => code === "secret");
  return outcome === "stored" && !reasons.some(({ code }) => NOT_AS_PUT.includes(code));
}
