import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Db } from "../../packages/db/src";
import { options } from "../lib/options";
import { inFolder, onServer, type Place } from "../lib/place";
import { MODEL, openVectors } from "../lib/vectors";
import { seedVectors } from "./embeddings";
import { seedHistory } from "./history";
import { LARGEST_IN_FULL, seedMemories } from "./memories";
import { foundTeam, type Keys } from "./team";

/** Kept databases outlive the home folder of any one run, and so its key file. */
export const SECRET = "the secret of the benchmarks' made-up data";

/** Where the server is to get its vectors. */
export type Embeddings = "off" | "local" | "service";

export interface Kept {
  place: Place;
  keys: Keys;
}

/** The kept database of this size: seeded if it is missing, migrated, and with its vectors. Runs work on copies. */
export async function keptDatabase(size: number, embeddings: Embeddings): Promise<Kept> {
  // A service's vectors are recorded under another name, and so have a database of their own.
  const kept =
    embeddings === "service"
      ? await keep(`${size}_service`, async (place) => {
          const original = await keptDatabase(size, "off");
          await place.reset(original.place.name);
          return original.keys;
        })
      : await keep(`${size}`, (place) => seed(place, size));

  await using(kept.place, async (db) => {
    if (embeddings === "off") return;
    const vectors = await openVectors();
    await seedVectors(db, vectors, embeddings === "local" ? vectors.model : `service:${MODEL}`);
    await vectors.close();
  });
  return kept;
}

async function keep(name: string, make: (place: Place) => Promise<Keys>): Promise<Kept> {
  const folder = join(options.keep, `${options.database}-${name}`);
  const place = options.serverUrl ? onServer(options.serverUrl, `memwarden_bench_${name}`) : inFolder(folder);
  // Written last, so that a seeding which was cut short starts again.
  const keysFile = join(folder, "keys.json");
  await mkdir(folder, { recursive: true });
  if (!existsSync(keysFile)) await writeFile(keysFile, JSON.stringify(await make(place)));
  return { place, keys: JSON.parse(await readFile(keysFile, "utf8")) };
}

async function seed(place: Place, size: number): Promise<Keys> {
  console.log(`Seeding ${size} memories…`);
  await place.reset();
  return using(place, async (db) => {
    const team = await foundTeam({ db, now: () => new Date(), secret: SECRET });
    await seedMemories(team, size);
    if (size <= LARGEST_IN_FULL) await seedHistory(team, size);
    await db.$executeRaw`VACUUM ANALYZE`;
    return team.keys;
  });
}

export async function using<T>(place: Place, work: (db: Db) => Promise<T>): Promise<T> {
  const database = await place.open();
  return work(database.client).finally(database.close);
}
