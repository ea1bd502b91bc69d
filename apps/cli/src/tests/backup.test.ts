import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync } from "node:fs";
import { beforeAll, expect, test, vi } from "vitest";
import { loadSecret } from "../../../../packages/api/src/services/secret";
import { openDatabase } from "../../../../packages/db/src";
import { copyMigrated } from "../../../../packages/db/src/testing";
import { initialiseFromToken } from "../../../../packages/engine/src";
import { BIN, buildBin, newLaptop } from "../testing/laptop";

beforeAll(buildBin);

test("backup needs no key while another process serves, and a restore is whole or nothing when killed", async () => {
  const laptop = newLaptop();
  const [home, dataDir] = [laptop.path(".memwarden"), laptop.path(".memwarden/database")];
  const teamName = async () => {
    const { client, close } = await openDatabase({ dataDir });
    return (await client.team.findFirstOrThrow().finally(close)).name;
  };
  await copyMigrated(dataDir);
  const served = await openDatabase({ dataDir });
  const secret = await loadSecret(served.client, { MEMWARDEN_HOME: home });
  await initialiseFromToken({ db: served.client, now: () => new Date(), secret }, "t".repeat(32));
  await served.client.team.updateMany({ data: { name: "Then" } });
  expect(await laptop.run(["backup", "mine.gz"])).toEqual({
    code: 0,
    stdout: `${laptop.repository}/mine.gz\n`,
    stderr: expect.stringContaining(`${home}/secret.key`),
  });
  await served.client.team.updateMany({ data: { name: "Now" } });
  await served.close();

  const killed = spawn(process.execPath, [BIN, "restore", "mine.gz"], {
    cwd: laptop.repository,
    env: { PATH: process.env.PATH, HOME: laptop.home },
  });
  const closed = once(killed, "close");
  await vi
    .waitUntil(() => laptop.has(".memwarden/database/pgdata.restored.draft/PG_VERSION"), { timeout: 200_000 })
    .finally(() => killed.kill("SIGKILL"));
  await closed;
  expect(await teamName()).toBe("Now");

  expect(await laptop.json(["restore", "mine.gz"])).toMatchObject({
    teams: 1,
    backup: expect.stringContaining(`${home}/backups/before-restore-`),
  });
  // As a kill between its two renames would leave it.
  renameSync(`${dataDir}/pgdata`, `${dataDir}/pgdata.restored`);
  expect(await teamName()).toBe("Then");
}, 400_000);
