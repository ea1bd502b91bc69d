import {
  BaseStore,
  type Operation,
  type OperationResults,
  type SearchItem,
  type SearchOperation,
  validateNamespace,
} from "@langchain/langgraph-checkpoint";
import { compileFilter } from "./filter";
import { Items, type StoreOptions } from "./items";
import { fixedPrefixOf, selectNamespaces } from "./namespaces";

/** A LangGraph store whose items are an agent's memories: gated, audited, and visible in the dashboard. */
export class MemwardenStore extends BaseStore {
  readonly #items: Items;

  constructor(options: StoreOptions = {}) {
    super();
    this.#items = new Items(options);
  }

  /** One at a time, so that each operation sees those before it. */
  override async batch<Op extends Operation[]>(operations: Op): Promise<OperationResults<Op>> {
    const results: unknown[] = [];
    for (const operation of operations) results.push(await this.#run(operation));
    return results as OperationResults<Op>;
  }

  async #run(operation: Operation): Promise<unknown> {
    if ("namespacePrefix" in operation) return this.#search(operation);
    if (!("namespace" in operation)) {
      const entries = await this.#items.under(fixedPrefixOf(operation));
      const namespaces = entries.map(({ item }) => item.namespace);
      return selectNamespaces(namespaces, operation);
    }

    const { namespace, key } = operation;
    if (!("value" in operation)) return (await this.#items.get(namespace, key))?.item ?? null;
    if (operation.value === null) return this.#items.delete(namespace, key);
    validateNamespace(namespace);
    return this.#items.put(namespace, key, operation.value);
  }

  /** As in LangGraph's own stores, a query ranks the items and only a filter leaves any out. */
  async #search({
    namespacePrefix,
    filter,
    query,
    limit = 10,
    offset = 0,
  }: SearchOperation): Promise<SearchItem[]> {
    const passes = compileFilter(filter);
    const entries = (await this.#items.under(namespacePrefix)).filter(({ item }) => passes(item.value));
    const scores =
      query?.trim() && entries.length > 0 ? await this.#items.scores(namespacePrefix, query) : undefined;
    return entries
      .map(({ item, memory }) => ({ ...item, score: scores?.get(memory.id) }))
      .sort((first, second) => (second.score ?? 0) - (first.score ?? 0))
      .slice(offset, offset + limit);
  }
}
