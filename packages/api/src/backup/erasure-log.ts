import { randomBytes } from "node:crypto";
import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Db, flush, makeFolder } from "@memwarden/db";
import { type ErasureRecord, erasureRecord } from "@memwarden/engine";

/** The records of erasures, a file for each, beside the backups. A restore finds them when the database is lost. */
export class ErasureLog {
  readonly #folder: string;

  constructor(backupDir: string) {
    this.#folder = join(/* turbopackIgnore: true */ backupDir, "erasures");
  }

  /** Adds those that it lacks, whichever server made them. */
  async catchUp(db: Db): Promise<void> {
    const logged = await this.ids();
    const missing = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM erasure EXCEPT SELECT unnest(${logged}::text[])`;
    for (const { id } of missing)
      await this.add(erasureRecord.parse(await db.erasure.findUnique({ where: { id } })));
  }

  async add(record: ErasureRecord): Promise<void> {
    const file = this.fileOf(record.id);
    const draft = `${file}.${randomBytes(4).toString("hex")}.draft`;
    makeFolder(this.#folder);
    try {
      await writeFile(draft, JSON.stringify(record), { mode: 0o600, flush: true });
      await rename(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
    await flush(this.#folder);
  }

  async read(): Promise<ErasureRecord[]> {
    const records: ErasureRecord[] = [];
    for (const file of (await this.ids()).map((id) => this.fileOf(id))) {
      const text = await readFile(/* turbopackIgnore: true */ file, "utf8");
      try {
        records.push(erasureRecord.parse(JSON.parse(text)));
      } catch {
        throw new Error(
          `The record of an erasure in ${file} is damaged. Put a good copy there, or delete it and make that erasure again.`,
        );
      }
    }
    return records;
  }

  private async ids(): Promise<string[]> {
    const names = await readdir(/* turbopackIgnore: true */ this.#folder).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== "ENOENT" && error.code !== "ENOTDIR") throw error;
        return [];
      },
    );
    // A Mac leaves hidden files of the same ending on other disks.
    return names.flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? []);
  }

  private fileOf(id: string): string {
    return join(/* turbopackIgnore: true */ this.#folder, `${id}.json`);
  }
}
