import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openDatabase, readBackup } from "@memwarden/db";
import { createScratchDatabase } from "@memwarden/db/testing";
import { afterAll, describe, expect, test } from "vitest";
import { placeOf, readSettings } from "../services/settings";
import { useServer } from "../testing/harness";
import { restoreOf } from "./commands";
import { fixtureSchema, POSTGRES_MAJOR } from "./fixtures/fixture";

const FOLDER = fileURLToPath(new URL("fixtures", import.meta.url));
const names = readdirSync(FOLDER).flatMap((file) => /^(.+)\.backup\.gz$/.exec(file)?.[1] ?? []);

describe.each(names)("the database of %s", (name) => {
  const file = join(FOLDER, `${name}.backup.gz`);
  const { secret, postgresMajor, calls } = fixtureSchema.parse(
    JSON.parse(readFileSync(join(FOLDER, `${name}.json`), "utf8")),
  );
  const home = mkdtempSync(join(tmpdir(), "memwarden-fixture-"));
  let scratch: Awaited<ReturnType<typeof createScratchDatabase>> | undefined;
  afterAll(async () => {
    await scratch?.drop();
    rmSync(home, { recursive: true });
  });
  const server = useServer({ MEMWARDEN_SECRET: secret }, async () => {
    if (process.env.TEST_DATABASE_URL) scratch = await createScratchDatabase(process.env.TEST_DATABASE_URL);
    const environment = { MEMWARDEN_HOME: home, MEMWARDEN_SECRET: secret, DATABASE_URL: scratch?.url };
    await restoreOf(environment, file);
    return openDatabase(placeOf(readSettings(environment)));
  });

  // A migration that moves or drops rows on purpose names its table here as an exception, with the reason.
  test("keeps every row", async () => {
    const { counts } = await readBackup(file);
    const rows = (await server.dump()).filter((row) => !row.includes("backup.restored"));
    const countOf = (table: string) => rows.filter((row) => row.startsWith(`${table} `)).length;
    expect(Object.fromEntries(Object.keys(counts).map((table) => [table, countOf(table)]))).toEqual(counts);
  });

  test("answers to its keys as it did, with its encrypted original and its erasure", async () => {
    const { createdAt } = await readBackup(file);
    server.services().system.now = () => new Date(createdAt);
    for (const { key, method, path, body, answer } of calls)
      expect(await server.as(key).send(method, path, body), `${method} ${path}`).toMatchObject({
        status: 200,
        body: answer,
      });
  });

  // A PGlite on another PostgreSQL needs a way to carry existing folders over before this may change.
  test.skipIf(process.env.TEST_DATABASE_URL)("was embedded in files that this PGlite opens", async () => {
    expect(await server.db().$queryRawUnsafe(POSTGRES_MAJOR)).toEqual([{ major: postgresMajor }]);
  });
});
