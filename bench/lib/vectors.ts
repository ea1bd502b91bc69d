import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DEFAULT_MODEL, localEmbedder } from "../../packages/embedder/src";
import { KeptVectors } from "./kept-vectors";
import { options } from "./options";

export const MODEL = process.env.MEMWARDEN_EMBEDDING_MODEL || DEFAULT_MODEL;
export const MODELS_FOLDER = join(options.keep, "models");

/** The real model's vectors, for both databases and the peer. */
export async function openVectors(): Promise<KeptVectors> {
  const { HF_ENDPOINT: hubUrl, HF_TOKEN: hubToken } = process.env;
  const embedder = localEmbedder({
    model: MODEL,
    cacheFolder: MODELS_FOLDER,
    hubUrl,
    hubToken,
    log: console.log,
  });
  while (embedder.status().state === "loading") await setTimeout(100);
  const { problem } = embedder.status();
  if (problem) throw new Error(`${problem} Or run with --no-model.`);
  return KeptVectors.open(embedder, options.keep);
}
