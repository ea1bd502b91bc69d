import { beforeAll, expect, test } from "vitest";
import { loadSecret } from "../../../../packages/api/src/services/secret";
import { openDatabase } from "../../../../packages/db/src";
import { copyMigrated } from "../../../../packages/db/src/testing";
import { initialiseFromToken, isSecretOf } from "../../../../packages/engine/src";
import { buildBin, newLaptop } from "../testing/laptop";

beforeAll(buildBin);

test("rotate-secret waits for the server to stop, then changes the key file and the database together", async () => {
  const laptop = newLaptop();
  const [home, dataDir] = [laptop.path(".memwarden"), laptop.path(".memwarden/database")];
  await copyMigrated(dataDir);
  const served = await openDatabase({ dataDir });
  const secret = await loadSecret(served.client, { MEMWARDEN_HOME: home });
  await initialiseFromToken({ db: served.client, now: () => new Date(), secret }, "t".repeat(32));
  expect(await laptop.run(["rotate-secret"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("in use"),
  });
  await served.close();

  expect(await laptop.json(["rotate-secret"])).toEqual({ teams: 1, keyFile: `${home}/secret.key` });
  const { client, close } = await openDatabase({ dataDir });
  const rotated = laptop.read(".memwarden/secret.key").trim();
  expect([await isSecretOf(client, secret), await isSecretOf(client, rotated)]).toEqual([false, true]);
  await close();
}, 180_000);
