import { createHash } from "node:crypto";
import type { Embedder } from "@memwarden/embedder";
import { termsOf } from "@memwarden/language/text/terms";

/** A text's vector is the sum of one for each word. The words of a group in `synonyms` share theirs. */
export function toyVector(text: string, size = 256, synonyms: string[][] = []): Float32Array {
  const groups = synonyms.map((group) => group.flatMap(termsOf));
  const sum = new Float32Array(size);
  const terms = termsOf(text);
  for (const term of terms.length > 0 ? terms : [text]) {
    const sense = groups.find((group) => group.includes(term))?.[0] ?? term;
    const bytes = createHash("shake128", { outputLength: size }).update(sense).digest();
    bytes.forEach((byte, index) => {
      sum[index] = (sum[index] ?? 0) + byte - 127.5;
    });
  }
  const length = Math.hypot(...sum);
  return sum.map((part) => part / length);
}

/** A model for tests, which needs no download. */
export function toyEmbedder({ synonyms = [] as string[][], size = 256, model = "toy" } = {}): Embedder {
  return {
    model,
    status: () => ({ state: "ready" }),
    embed: async (texts) => texts.map((text) => toyVector(text, size, synonyms)),
    close: async () => {},
  };
}
