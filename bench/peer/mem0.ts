import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { factAt } from "../lib/corpus";
import type { KeptVectors } from "../lib/kept-vectors";
import { options } from "../lib/options";
import { execute, onServer } from "../lib/place";
import { MODEL } from "../lib/vectors";
import { loadPeer, type Mem0, PEER_FOLDER } from "./install";

const OWNER = { user_id: "team" };
const AT_ONCE = 1_000;

export interface Peer {
  search(query: string): Promise<string[]>;
  /** On pgvector. Its keyword search otherwise parses every stored text for every query. */
  setTextIndex?(isWanted: boolean): Promise<void>;
}

/** mem0ai with the same memories: on pgvector where there is a server, and otherwise on its built-in store. */
export async function openPeer(size: number, vectors: KeptVectors, serviceUrl: string): Promise<Peer> {
  const Memory = await loadPeer();
  const place = options.serverUrl ? onServer(options.serverUrl, `memwarden_bench_peer_${size}`) : undefined;
  const dbPath = join(PEER_FOLDER, `${size}.db`);
  const loadedFile = join(
    PEER_FOLDER,
    `loaded-${options.database}-${size}-${encodeURIComponent(vectors.model)}`,
  );
  const isLoaded = existsSync(loadedFile);
  if (!isLoaded) await (place ? place.reset() : rmSync(dbPath, { force: true }));

  const service = { apiKey: "none", baseURL: serviceUrl, model: MODEL };
  const store = { collectionName: "memories", dimension: vectors.size, embeddingModelDims: vectors.size };
  const memory = new Memory({
    embedder: { provider: "openai", config: service },
    // It insists on a language model, which a search never calls.
    llm: { provider: "openai", config: service },
    vectorStore: place
      ? { provider: "pgvector", config: { ...store, connectionString: place.url } }
      : { provider: "memory", config: { ...store, dbPath } },
    disableHistory: true,
  });
  const search = async (query: string): Promise<string[]> =>
    (await memory.search(query, { filters: OWNER, topK: 10 })).results.map((result) => result.memory);

  if (!isLoaded) {
    console.log(`Loading ${size} memories into the peer…`);
    await search("The first call opens its store");
    await load(memory, size, vectors);
    // The index that its `hnsw` setting makes, built once instead of row by row.
    if (place)
      await execute(
        place.url,
        "SET maintenance_work_mem = '512MB'; CREATE INDEX ON memories USING hnsw (vector vector_cosine_ops)",
      );
    if (place) await execute(place.url, "VACUUM ANALYZE");
    writeFileSync(loadedFile, "");
  }
  if (!place) return { search };
  const textIndex = "memories_text ON memories USING gin (to_tsvector('simple', payload->>'textLemmatized'))";
  return {
    search,
    setTextIndex: (isWanted) =>
      execute(
        place.url,
        isWanted ? `CREATE INDEX ${textIndex}; ANALYZE memories` : "DROP INDEX IF EXISTS memories_text",
      ),
  };
}

/** Its own code makes each row and its own store inserts them, but many at a time: `add` commits each. */
async function load(memory: Mem0, size: number, vectors: KeptVectors): Promise<void> {
  const store = memory.vectorStore;
  for (let from = 0; from < size; from += AT_ONCE) {
    const texts = Array.from(
      { length: Math.min(AT_ONCE, size - from) },
      (_, index) => factAt(from + index).text,
    );
    const made = (await vectors.of(texts)).map((vector) => [...vector]);
    const ids: string[] = [];
    const payloads: object[] = [];
    memory.vectorStore = { insert: async (_vectors, _ids, [payload = {}]) => void payloads.push(payload) };
    for (const [index, text] of texts.entries())
      ids.push(await memory.createMemory(text, { [text]: made[index] ?? [] }, OWNER));
    await store.insert(made, ids, payloads);
  }
  memory.vectorStore = store;
}
