import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { resealTeamKeys, sealOlderTeams } from "@memwarden/engine";
import { afterAll, expect, test } from "vitest";
import { secretsFor } from "../backup/secrets";
import { useServer } from "../testing/harness";
import { PRIVATE } from "../testing/shorthand";
import { rotateSecret } from "./rotate-secret";
import { createKeyFile, keyFilesIn, loadSecret } from "./secret";

const home = mkdtempSync(join(tmpdir(), "memwarden-secret-"));
afterAll(() => rmSync(home, { recursive: true }));
const server = useServer({
  MEMWARDEN_SECRET: "",
  MEMWARDEN_HOME: home,
  MEMWARDEN_WEBHOOK_ALLOW_PRIVATE: "true",
});
const settings = { MEMWARDEN_HOME: home, MEMWARDEN_SECRET: undefined };
const { file, next } = keyFilesIn(home);
const CALL = "Noor takes delivery calls on +1 415 867 2301.";
const HOOK = "http://127.0.0.1/hooks/unguessable-path-1234";

async function restart(secret?: string) {
  server.services().system.secret = await loadSecret(server.db(), { ...settings, MEMWARDEN_SECRET: secret });
}

async function teamWithPhone() {
  const team = await server.newTeam();
  await team.a.write(CALL, PRIVATE);
  return { ...team, byNumber: () => team.a.recalled("(415) 867-2301") };
}

test("a wrong secret, a wrong key file or a missing one is refused, and harms nothing", async () => {
  const { byNumber } = await teamWithPhone();
  const [before, key] = [await server.dump(), readFileSync(file)];
  await expect(restart("w".repeat(32))).rejects.toThrow(
    /MEMWARDEN_SECRET is not the secret.*unset MEMWARDEN_SECRET/,
  );
  writeFileSync(file, "w".repeat(32));
  await expect(restart()).rejects.toThrow(/secret\.key is not the secret/);
  rmSync(file);
  await expect(restart()).rejects.toThrow(/secret\.key is missing/);
  expect([existsSync(file), await server.dump()]).toEqual([false, before]);

  writeFileSync(file, key);
  await restart();
  expect(await byNumber()).toEqual([CALL]);
});

test("a rotation keeps placeholders, originals and the webhook, and retires the old secret", async () => {
  const { lead, byNumber } = await teamWithPhone();
  const { secret } = await lead.trpc.webhook.set({ url: HOOK });
  const old = server.services().system.secret;
  await rotateSecret(server.db(), settings, {});
  await expect(server.newTeam()).rejects.toThrow("Restart it");
  await expect(restart(old)).rejects.toThrow("is not the secret");

  await restart();
  expect(await byNumber()).toEqual([CALL]);
  expect(await lead.trpc.webhook.get()).toMatchObject({ address: "http://127.0.0.1/…1234" });
  const dump = (await server.dump()).join();
  expect(
    [HOOK, secret ?? "", old, server.services().system.secret].filter((one) => dump.includes(one)),
  ).toEqual([]);
});

test("a backup from before two rotations still finds its secret", async () => {
  const { teamId } = await server.newTeam();
  const { sealedKey } = await server.db().team.findUniqueOrThrow({ where: { id: teamId } });
  const seal = { teamId, sealedKey: Buffer.from(sealedKey ?? []).toString("hex") };
  const old = server.services().system.secret;
  for (const _ of [1, 2]) await rotateSecret(server.db(), settings, {});
  await restart();
  expect(secretsFor({ seal }, settings, {})).toEqual({
    server: server.services().system.secret,
    backup: old,
  });
});

test("a rotation that is cut short, before or after its commit, starts again unaided", async () => {
  const { byNumber } = await teamWithPhone();
  const rotated = createKeyFile(next);
  await restart();
  expect(server.services().system.secret).not.toBe(rotated);

  await resealTeamKeys(server.services().system, rotated);
  await restart();
  expect([readFileSync(file, "utf8").trim(), existsSync(next), await byNumber()]).toEqual([
    rotated,
    false,
    [CALL],
  ]);
});

test("what was stored before masking keeps its subject and its session, and its webhook is sealed", async () => {
  const { a, lead, teamId } = await server.newTeam();
  const [db, subject] = [server.db(), "noor@fastmail.com"];
  await a.write("Noor wants morning deliveries.", { subject: "old" });
  await a.put("/sessions/old/state", { state: { goal: "Refund" } });
  await db.$executeRaw`UPDATE memory SET subject = ${subject} WHERE subject = 'old'`;
  await db.shelf.updateMany({ where: { subject: "old" }, data: { subject } });
  await db.session.updateMany({ where: { teamId }, data: { name: "+14158672301" } });
  await db.team.update({ where: { id: teamId }, data: { predatesMasking: true, sealedKey: null } });
  await db.webhook.create({
    data: { teamId, url: HOOK, secret: "whsec_old", digestMinutes: 5, dueAt: new Date() },
  });

  await sealOlderTeams(server.services().system);
  expect(await a.recalled("deliveries", { subject })).toHaveLength(1);
  expect(await a.get("/sessions/%2B14158672301/state")).toEqual({ state: { goal: "Refund" } });
  expect((await server.dump()).join()).not.toMatch(/whsec_old|unguessable/);
  expect(await lead.trpc.webhook.get()).not.toBeNull();
});

test("a secret in a setting is rotated to another, and doing it twice is harmless", async () => {
  const { byNumber } = await teamWithPhone();
  const given = { ...settings, MEMWARDEN_SECRET: server.services().system.secret };
  await expect(rotateSecret(server.db(), given, {})).rejects.toThrow("Set MEMWARDEN_NEW_SECRET");
  for (const _ of [1, 2]) await rotateSecret(server.db(), given, { next: "n".repeat(32) });
  await expect(
    rotateSecret(
      server.db(),
      { ...given, MEMWARDEN_SECRET: "n".repeat(32) },
      { next: "m".repeat(32), isLost: true },
    ),
  ).rejects.toThrow("not lost");
  await restart("n".repeat(32));
  expect(await byNumber()).toEqual([CALL]);
});

test("with the secret lost, memory is saved and the originals are given up", async () => {
  const { a } = await teamWithPhone();
  await expect(rotateSecret(server.db(), settings, {})).rejects.toThrow("is not the secret");
  await rotateSecret(server.db(), settings, { isLost: true });
  await restart();
  expect(await a.recalled("delivery calls")).toEqual([expect.stringContaining("calls on [phone:")]);
});
