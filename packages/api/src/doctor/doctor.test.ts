import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import files from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toyEmbedder } from "@memwarden/engine/testing";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createEmbedder } from "../services/embedder";
import { createLanguageModel } from "../services/language-model";
import { readSettings } from "../services/settings";
import { useServer } from "../testing/harness";
import { listen } from "../testing/listen";
import { PRIVATE } from "../testing/shorthand";
import type { Checked } from "./check";
import { checkDatabase } from "./checks/database";

const server = useServer();
const CAR = "The car is parked in bay nine";
const saying = (words: string) => expect.stringContaining(words);

let home: string;
let team: Awaited<ReturnType<typeof server.newTeam>>;

/** The server's settings, as if it had been started with these. */
function configure(variables: Record<string, string> = {}) {
  const usual = { MEMWARDEN_HOME: home, MEMWARDEN_SECRET: "s".repeat(32), MEMWARDEN_EMBEDDINGS: "off" };
  const services = server.services();
  services.settings = readSettings({ ...usual, ...variables });
  return services.settings;
}

const examine = async (): Promise<Checked[]> => (await team.lead.get("/doctor")).checks;
const check = async (name: string) => (await examine()).find((one) => one.name === name);

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), "memwarden-"));
  configure();
  team = await server.newTeam();
  await team.a.write(CAR, PRIVATE);
});
afterEach(async () => {
  Object.assign(server.services().system, { embedder: undefined, model: undefined });
  await server.db().team.deleteMany();
  rmSync(home, { recursive: true });
});

test("a sound server fails no check, and being examined changes nothing", async () => {
  await team.a.post("/sessions/s/turns", { turns: [{ role: "user", text: "Where did I park?" }] });
  await team.a.write("Deploys run on Tuesdays");
  const before = await server.contents();
  const checks = await examine();
  expect(checks).toHaveLength(8);
  expect(checks.filter(({ status }) => status === "fail")).toEqual([]);
  expect(await team.lead.post("/doctor/repairs")).toEqual({ reindexed: 0 });
  expect(await server.contents()).toEqual(before);
});

test("only the lead of a real team may ask", async () => {
  const member = await team.newPerson("member");
  await server.db().team.update({ where: { id: team.teamId }, data: { isDemo: true } });
  for (const caller of [member, team.a, team.lead]) {
    expect((await caller.send("GET", "/doctor")).status).toBe(403);
    expect((await caller.send("POST", "/doctor/repairs")).status).toBe(403);
  }
});

test("a database that is read-only", async () => {
  const { system, settings } = server.services();
  const verdict = await server.db().$transaction(async (db) => {
    await db.$executeRaw`SET TRANSACTION READ ONLY`;
    return checkDatabase({ system: { ...system, db }, settings, teamIds: [] });
  });
  expect(verdict).toMatchObject({ status: "fail", message: saying("read-only") });
});

test("a key file that is gone, is another, or is open to others", async () => {
  const file = join(home, "secret.key");
  configure({ MEMWARDEN_SECRET: "" });
  expect(await check("secret")).toMatchObject({ status: "fail", message: saying("is missing") });
  writeFileSync(file, "t".repeat(32));
  expect(await check("secret")).toMatchObject({ status: "fail", message: saying("is not the secret") });
  writeFileSync(file, "s".repeat(32));
  chmodSync(file, 0o644);
  expect(await check("secret")).toMatchObject({ status: "warn", fix: saying("chmod 600") });
  chmodSync(file, 0o600);
  expect(await check("secret")).toMatchObject({ status: "ok" });
});

test("models that refuse their keys", async () => {
  const service = await listen(() => new Response("no", { status: 401 }));
  onTestFinished(service.close);
  const { url } = service;
  const settings = configure({ MEMWARDEN_EMBEDDINGS: url, MEMWARDEN_LLM_URL: url, MEMWARDEN_LLM_MODEL: "m" });
  const { system } = server.services();
  const embedder = createEmbedder(settings);
  onTestFinished(() => embedder?.close());
  Object.assign(system, { embedder, model: createLanguageModel(settings) });
  await vi.waitFor(() => expect(embedder?.status().state).toBe("unavailable"), 20_000);
  expect((await examine()).filter(({ status }) => status === "fail")).toMatchObject([
    { name: "embeddingModel", message: saying("MEMWARDEN_EMBEDDING_KEY") },
    { name: "languageModel", message: saying("status 401"), fix: saying("MEMWARDEN_LLM_KEY") },
  ]);

  system.embedder = { ...toyEmbedder(), embed: () => new Promise(() => {}) };
  system.model = async () => "As you wish.";
  expect(await examine()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: "embeddingModel", status: "warn", message: saying("too slowly") }),
      expect.objectContaining({ name: "languageModel", status: "fail", message: saying("JSON") }),
    ]),
  );
});

test.each([
  ["keywordIndex", "DELETE FROM shelf"],
  ["keywordIndex", "DELETE FROM posting"],
  ["keywordIndex", "UPDATE shelf SET audience = 'elsewhere'"],
  ["vectorIndex", "DELETE FROM embedding"],
  ["vectorIndex", "UPDATE embedding SET vector = NULL"],
  ["vectorIndex", "DROP INDEX embedding_graph"],
])("the %s after %s is reported, and repaired", async (name, damage) => {
  await server.embed(toyEmbedder({ synonyms: [["car", "automobile"]] }));
  await server.db().$executeRawUnsafe(damage);
  expect(await check(name)).toMatchObject({ status: "fail", fix: saying("--repair") });

  await team.lead.post("/doctor/repairs");
  expect(await check(name)).toMatchObject({ status: "ok" });
  expect(await team.a.recalled("parked bay")).toEqual([CAR]);
  await server.embed();
  expect(await team.a.recalled("automobile")).toEqual([CAR]);
});

test("a disk that is nearly full, and one that cannot be measured", async () => {
  const real = await files.statfs(home);
  const statfs = vi.spyOn(files, "statfs").mockResolvedValue({ ...real, bavail: 1 });
  onTestFinished(() => statfs.mockRestore());
  expect(await check("disk")).toMatchObject({ status: "fail", message: saying("1 MB free") });
  statfs.mockRejectedValue(new Error("EIO"));
  expect((await examine()).slice(-2)).toMatchObject([{ name: "disk", status: "fail" }, { name: "backup" }]);
});

test("a backup that is missing, damaged, under another secret or old", async () => {
  expect(await check("backup")).toMatchObject({ status: "warn", fix: saying("memwarden backup") });
  mkdirSync(join(home, "backups"));
  const file = join(home, "backups", "daily-1.backup.gz");
  writeFileSync(file, "rubbish");
  expect(await check("backup")).toMatchObject({ status: "fail", message: saying(file) });
  const fixture = new URL("../backup/fixtures/0019_trace_retention", import.meta.url);
  const whole = readFileSync(new URL(`${fixture}.backup.gz`));
  writeFileSync(file, whole.subarray(0, -100));
  expect(await check("backup")).toMatchObject({ status: "fail", message: saying("ends too soon") });
  writeFileSync(file, whole);
  expect(await check("backup")).toMatchObject({ status: "warn", message: saying("needs a secret") });
  configure({ MEMWARDEN_SECRET: JSON.parse(readFileSync(new URL(`${fixture}.json`), "utf8")).secret });
  expect(await check("backup")).toMatchObject({ status: "ok" });
  utimesSync(file, 0, Date.now() / 1_000 - 3.5 * 86_400);
  expect(await check("backup")).toMatchObject({ status: "warn", message: saying("3 days old") });
});
