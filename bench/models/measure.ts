import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type Embedder, localEmbedder } from "../../packages/embedder/src";
import { KeptVectors } from "../lib/kept-vectors";

interface Corpus {
  memories: { id: string; text: string; speaker?: string }[];
  queries: { text: string; relevant: string[] }[];
}

const TOP = 10;
const SAMPLE = 200;

export async function measure(options: {
  model: string;
  data: string;
  cacheFolder: string;
  vectors?: string;
}): Promise<Record<string, number>> {
  const { model, data, cacheFolder, vectors } = options;
  const sets = readdirSync(data, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, corpora: readCorpora(join(data, name)) }));

  const before = process.memoryUsage.rss();
  const { HF_ENDPOINT: hubUrl, HF_TOKEN: hubToken } = process.env;
  const embedder = localEmbedder({ model, cacheFolder, hubUrl, hubToken, threads: 1, log: console.error });
  while (embedder.status().state === "loading") await setTimeout(100);

  const row = await speedOf(
    embedder,
    sets.flatMap(({ corpora }) => corpora),
  );
  row["memory MB"] = (process.memoryUsage.rss() - before) / 1e6;
  const kept = await KeptVectors.open(embedder, vectors);
  for (const { name, corpora } of sets) row[name] = await recallOf(corpora, kept);
  await embedder.close();
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toFixed(1))]));
}

function readCorpora(folder: string): Corpus[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
}

function passagesOf({ memories }: Corpus): string[] {
  return memories.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text));
}

/** In processor time, which other programs on the machine disturb far less than the clock's. */
async function speedOf(embedder: Embedder, corpora: Corpus[]): Promise<Record<string, number>> {
  const millisecondsEach = async (texts: string[], as: "query" | "passage"): Promise<number> => {
    const sample = texts.filter((_, index) => index % Math.ceil(texts.length / SAMPLE) === 0);
    const start = process.cpuUsage();
    await embedder.embed(sample, { as, urgent: as === "query" });
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000 / sample.length;
  };
  const passageMs = await millisecondsEach(corpora.flatMap(passagesOf), "passage");
  const queries = corpora.flatMap((corpus) => corpus.queries.map(({ text }) => text));
  return { "query ms": await millisecondsEach(queries, "query"), "texts/s": 1000 / passageMs };
}

/** The mean, over queries, of the percentage of their evidence among the nearest memories. */
async function recallOf(corpora: Corpus[], kept: KeptVectors): Promise<number> {
  const shares: number[] = [];
  for (const corpus of corpora) {
    const passages: Float32Array[] = [];
    for (const text of passagesOf(corpus)) passages.push(...(await kept.of([text])));
    for (const { text, relevant } of corpus.queries) {
      const [query = new Float32Array()] = await kept.of([text], "query");
      const nearest = passages
        .map((passage, index) => ({ id: corpus.memories[index]?.id, cosine: dot(query, passage) }))
        .sort((a, b) => b.cosine - a.cosine)
        .slice(0, TOP);
      shares.push(relevant.filter((id) => nearest.some((hit) => hit.id === id)).length / relevant.length);
    }
  }
  return (100 * shares.reduce((sum, share) => sum + share, 0)) / shares.length;
}

function dot(a: Float32Array, b: Float32Array): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}
