import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import type { Embedder, EmbedOptions } from "../../packages/embedder/src";

const KEY_BYTES = 16;
const AT_ONCE = 64;

const keyOf = (text: string): string => createHash("md5").update(text).digest("hex");

/** A model's vectors, each made once. With a folder, they are kept there for the next run. */
export class KeptVectors {
  private readonly known = new Map<string, Float32Array>();
  private readonly file?: string;

  private constructor(
    private readonly embedder: Embedder,
    readonly size: number,
    folder: string | undefined,
  ) {
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    this.file = join(folder, `vectors-${keyOf(embedder.model)}.bin`);
    if (!existsSync(this.file)) return;
    const bytes = readFileSync(this.file);
    const record = KEY_BYTES + 4 * size;
    const whole = bytes.length - (bytes.length % record);
    if (whole < bytes.length) truncateSync(this.file, whole);
    for (let at = 0; at < whole; at += record) {
      const vector = new Float32Array(bytes.buffer, bytes.byteOffset + at + KEY_BYTES, size);
      this.known.set(bytes.toString("hex", at, at + KEY_BYTES), vector);
    }
  }

  static async open(embedder: Embedder, folder?: string): Promise<KeptVectors> {
    const [probe] = await embedder.embed(["probe"], { as: "passage" });
    return new KeptVectors(embedder, probe?.length ?? 0, folder);
  }

  /** What the server records with a vector of this model. */
  get model(): string {
    return this.embedder.model;
  }

  async of(texts: string[], as: EmbedOptions["as"] = "passage"): Promise<Float32Array[]> {
    const keyFor = (text: string): string => keyOf(as === "query" ? `query\0${text}` : text);
    const missing = [...new Set(texts)].filter((text) => !this.known.has(keyFor(text)));
    for (let from = 0; from < missing.length; from += AT_ONCE) {
      const batch = missing.slice(from, from + AT_ONCE);
      const vectors = await this.embedder.embed(batch, { as });
      const records = vectors.flatMap((vector, index) => {
        const key = keyFor(batch[index] ?? "");
        this.known.set(key, vector);
        return [Buffer.from(key, "hex"), Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength)];
      });
      if (this.file) appendFileSync(this.file, Buffer.concat(records));
    }
    return texts.map((text) => this.known.get(keyFor(text)) as Float32Array);
  }

  close(): Promise<void> {
    return this.embedder.close();
  }
}
