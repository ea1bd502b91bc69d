import { rmSync } from "node:fs";
import { useServer } from "@memwarden/api/testing";
import type { DoctorCheck } from "@memwarden/client";
import { beforeAll, expect, test } from "vitest";
import { loadSecret } from "../../../../packages/api/src/services/secret";
import { listen } from "../../../../packages/api/src/testing/listen";
import { openDatabase } from "../../../../packages/db/src";
import { copyMigrated } from "../../../../packages/db/src/testing";
import { initialiseFromToken } from "../../../../packages/engine/src";
import { buildBin, newLaptop } from "../testing/laptop";

const server = useServer({ MEMWARDEN_HOME: import.meta.dirname });
beforeAll(buildBin);

const saying = (words: string) => expect.stringContaining(words);

async function doctor(laptop: ReturnType<typeof newLaptop>, env = {}, ...flags: string[]) {
  const { code, stdout } = await laptop.run(["doctor", "--json", ...flags], { env });
  const checks: DoctorCheck[] = JSON.parse(stdout).checks;
  for (const { status, fix } of checks) if (status === "fail" || status === "warn") expect(fix).toBeTruthy();
  return { code, ...Object.fromEntries(checks.map((check) => [check.name, check])) };
}

/** An address of ours where nothing listens any more. */
async function deadUrl() {
  const { url, close } = await listen(() => new Response());
  close();
  return url;
}

test("with only an address and a lead's token, it finds a broken index and repairs it", async () => {
  const { lead, a, teamId } = await server.newTeam();
  await a.write("The car is parked in bay nine", { store: "private" });
  await server.db().shelf.deleteMany({ where: { teamId } });
  const laptop = newLaptop({ MEMWARDEN_URL: await server.url(), MEMWARDEN_KEY: lead.key });

  const { code, stdout } = await laptop.run(["doctor"]);
  expect(stdout).toMatch(/^FAIL +keyword index .*missing: 1.*\n +Fix: Run `memwarden doctor --repair`/m);
  expect([code, stdout.includes(lead.key)]).toEqual([1, false]);
  expect(await doctor(laptop, { MEMWARDEN_KEY: a.key }, "--repair")).toMatchObject({
    code: 1,
    indexes: { fix: saying("lead") },
  });
  expect(await doctor(laptop, {}, "--repair")).toMatchObject({ code: 0, keywordIndex: { status: "ok" } });
});

test("an agent's key gets what all may know, and a wrong key or address fails", async () => {
  const { a } = await server.newTeam();
  const laptop = newLaptop({ MEMWARDEN_URL: await server.url(), MEMWARDEN_KEY: a.key });
  expect(await doctor(laptop)).toMatchObject({
    code: 0,
    database: { status: "ok" },
    key: { message: saying('the agent "a"') },
    indexes: { status: "skipped" },
  });
  const { degradations } = server.services().watches;
  degradations.note("language_model", { cause: "down" });
  expect(await doctor(laptop)).toMatchObject({
    code: 1,
    languageModel: { fix: saying("MEMWARDEN_LLM_URL") },
  });
  degradations.note("language_model", undefined);

  expect(await doctor(laptop, { MEMWARDEN_KEY: "mwk_wrong" })).toMatchObject({
    code: 1,
    key: { status: "fail" },
  });
  const failing = await listen(({ url }) =>
    url.endsWith("/health") ? server.fetch("/api/v1/health") : new Response(null, { status: 500 }),
  );
  expect(await doctor(laptop, { MEMWARDEN_URL: failing.url }).finally(failing.close)).toMatchObject({
    key: { status: "warn", message: saying("could not be tried") },
  });
  for (const url of [await deadUrl(), "not an address"])
    expect(await doctor(laptop, { MEMWARDEN_URL: url })).toMatchObject({
      code: 1,
      server: { status: "fail" },
    });
  expect(laptop.has(".memwarden")).toBe(false);
  laptop.write(".memwarden/client.json", "{");
  expect(await doctor(laptop)).toMatchObject({ code: 1, config: { message: saying("damaged") } });
});

test("it finds a tool's missing hooks, broken file and refused key, and a hook's failure", async () => {
  const { a, b, lead } = await server.newTeam();
  const laptop = newLaptop({ MEMWARDEN_URL: await server.url() });
  for (const [tool, { key }] of Object.entries({ "claude-code": a, codex: a, cursor: b }))
    await laptop.json(["connect", tool], { env: { MEMWARDEN_KEY: key } });
  const ok = { status: "ok" };
  expect(await doctor(laptop)).toMatchObject({
    code: 0,
    "claude-code": ok,
    codex: ok,
    cursor: ok,
    hooks: ok,
  });

  laptop.write(".claude/settings.json", "{}");
  laptop.write(".codex/config.toml", "[[[");
  laptop.write(".openclaw/openclaw.json", '{"mcp": {"servers": {"memwarden": ');
  laptop.write(".memwarden/hook.log", "2026-01-01 The server did not answer.\n");
  await server.db().agentKey.deleteMany({ where: { agentId: b.id } });
  expect(await doctor(laptop, { MEMWARDEN_KEY: lead.key })).toMatchObject({
    code: 1,
    "claude-code": { message: saying("hooks in"), fix: saying("memwarden connect claude-code") },
    codex: { status: "fail", message: saying("config.toml") },
    cursor: { status: "fail", message: saying("key was refused") },
    openclaw: { status: "fail", message: saying("not well-formed") },
    hooks: { status: "warn", message: saying("did not answer") },
  });
});

test("with the server stopped it opens the database, and neither migrates it nor makes a key", async () => {
  const laptop = newLaptop({ PORT: new URL(await deadUrl()).port });
  const [home, dataDir] = [laptop.path(".memwarden"), laptop.path(".memwarden/database")];
  await copyMigrated(dataDir);
  const { client: db, close } = await openDatabase({ dataDir });
  const secret = await loadSecret(db, { MEMWARDEN_HOME: home });
  await initialiseFromToken({ db, now: () => new Date(), secret }, "t".repeat(32));
  await db.$executeRaw`DROP INDEX embedding_graph`;
  await close();
  expect(await doctor(laptop, {}, "--repair")).toMatchObject({
    code: 0,
    server: { status: "warn" },
    secret: { status: "ok" },
    embeddingModel: { message: saying("not been fetched") },
    vectorIndex: { status: "ok" },
  });

  rmSync(laptop.path(".memwarden/secret.key"));
  expect(await doctor(laptop)).toMatchObject({ code: 1, secret: { message: saying("is missing") } });
  expect([laptop.has(".memwarden/secret.key"), laptop.has(".memwarden/models")]).toEqual([false, false]);

  const older = await openDatabase({ dataDir });
  await older.client.$executeRaw`
    DELETE FROM _prisma_migrations WHERE migration_name = (SELECT max(migration_name) FROM _prisma_migrations)`;
  await older.close();
  expect(await doctor(laptop)).toMatchObject({ database: { status: "warn", fix: saying("migrates") } });
}, 240_000);
