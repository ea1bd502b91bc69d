import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { openDatabase, readBackup } from "@memwarden/db";
import { createScratchDatabase } from "@memwarden/db/testing";
import { TEST_SECRET, toyEmbedder } from "@memwarden/engine/testing";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { Background } from "../services/background";
import { placeOf, readSettings } from "../services/settings";
import { useServer } from "../testing/harness";
import { codesOf, PRIVATE, talk } from "../testing/shorthand";
import { backUpOf, restoreOf } from "./commands";
import { backUpIfDue, scheduleBackups } from "./schedule";

const root = mkdtempSync(join(tmpdir(), "memwarden 备份-"));
const scratch = process.env.TEST_DATABASE_URL
  ? await createScratchDatabase(process.env.TEST_DATABASE_URL)
  : undefined;
afterAll(async () => {
  await scratch?.drop();
  rmSync(root, { recursive: true });
});

const home = join(root, "home");
const environment = { MEMWARDEN_HOME: home, MEMWARDEN_SECRET: TEST_SECRET, DATABASE_URL: scratch?.url ?? "" };
const place = placeOf(readSettings(environment));
const server = useServer(environment, () => openDatabase(place));
type Team = Awaited<ReturnType<typeof server.newTeam>>;

const CALL = "Noor takes delivery calls on +1 415 867 2301.";
const AWKWARD = 'The 发票 template is "a,b" (c:\\d)\u2028with {braces}\nand 🙂.';
const OTHER_SECRET = "o".repeat(32);

const restore = (file: string) => server.whileStopped(() => restoreOf(environment, file));
const rowsWith = async (words: RegExp) => (await server.dump()).filter((row) => words.test(row));
/** Without what a restore itself writes. */
const contents = async () => (await server.dump()).filter((row) => !/^_prisma|backup\.restored/.test(row));
const say = (agent: Team["a"], session: string, texts: string[], rest = {}) =>
  agent.post(`/sessions/${session}/turns`, { turns: talk(...texts), ...rest });

let team: Team;
beforeAll(async () => {
  team = await server.newTeam();
  await team.a.write(CALL, PRIVATE);
  await team.share(AWKWARD);
  await say(team.a, "s", ["Where is the invoice?", "In the shared drive."]);
  await server.embed(toyEmbedder());
  await team.b.recall("template");
  server.services().system.embedder = undefined;
});

test("a backup taken during writes is one moment of them, for its owner alone, and without the secret", async () => {
  const { a } = await server.newTeam();
  const first = await a.write("Shelf 0 holds the spare parts.", { subject: "0" });
  let isDone = false;
  const backingUp = backUpOf({ ...environment, MEMWARDEN_SECRET: "" }).finally(() => {
    isDone = true;
  });
  let written = 1;
  for (; !isDone; written++)
    await a.write(`Shelf ${written} holds the spare parts.`, { subject: `${written}` });

  const { file } = await backingUp;
  const named = new Map<string, string[]>();
  await readBackup(file, async ({ table, rows }) => {
    named.set(table, [...(named.get(table) ?? []), ...(rows.join().match(/\bmem_\w+/g) ?? [])]);
  });
  const memoriesIn = (table: string) => new Set(named.get(table));
  expect(written).toBeGreaterThan(1);
  expect(memoriesIn("memory")).toContain(first.id);
  for (const table of ["audit_event", "memory_version", "search_entry"])
    expect(memoriesIn(table)).toEqual(memoriesIn("memory"));
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(join(home, "backups"))).toEqual([basename(file)]);
  expect(gunzipSync(readFileSync(file)).toString()).not.toMatch(new RegExp(`${TEST_SECRET}|867 2301`));
});

test("a restore brings back every row, keeps what it replaced and its erasures, and waits for the server to stop", async () => {
  const before = await contents();
  const { file } = await backUpOf(environment, join(root, "new folder", "mine"));
  await team.a.write("The kiosk reboots at midnight.", PRIVATE);
  // No log is being kept yet, so only the database knows of it.
  const erasure = await team.lead.post("/erasures", { text: "Mondragon" });
  await expect(restoreOf(environment, file)).rejects.toThrow(/in use by another Memwarden process\. Stop/);

  const { backup = "" } = await restore(file);
  expect((await contents()).filter((row) => !row.includes(erasure.id))).toEqual(before);
  expect(codesOf(await team.a.write("The vault is behind the Mondragon tapestry."))).toEqual(["erased"]);
  expect(gunzipSync(readFileSync(backup)).toString()).toContain("The kiosk reboots");
  expect(await team.a.recalled("(415) 867-2301")).toEqual([CALL]);
  // Sequences go on, and triggers are back.
  await team.a.write("The plotter needs a new belt.", PRIVATE);
  expect(await team.a.recalled("plotter belt")).toHaveLength(1);
  await expect(server.db().auditEvent.updateMany({ data: { trigger: "x" } })).rejects.toThrow("immutable");
});

test("what is not a whole backup of a known version, under the right secret, is refused and touches nothing", async () => {
  const { file } = await backUpOf(environment, root);
  const bytes = readFileSync(file);
  const text = gunzipSync(bytes).toString();
  const cases: [Uint8Array | string, RegExp][] = [
    [bytes.subarray(0, bytes.length >> 1), /damaged: it ends too soon/],
    [bytes.subarray(0, -2), /damaged: it ends too soon/],
    [bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 4 : byte)), /damaged/],
    [gzipSync(text.replace("Noor", "Nora")), /checksum does not match/],
    [gzipSync(text.replace(/[^\n]+\n$/, "")), /ends too soon/],
    [gzipSync(text + text), /more follows/],
    [gzipSync(text.replace('"formatVersion":1', '"formatVersion":99')), /newer version/],
    [gzipSync(text.replace("0001_tables", "9999_later")), /newer version.*9999_later/],
    [gzipSync("{}"), /not a backup/],
    ["PK\x03\x04 a zip", /not a backup.*memwarden import/],
    ["", /damaged|not a backup/],
  ];
  const elsewhere = { ...environment, MEMWARDEN_HOME: join(root, "untouched") };
  const bad = join(root, "bad");
  for (const [content, message] of cases) {
    writeFileSync(bad, content);
    await expect(restoreOf(elsewhere, bad)).rejects.toThrow(message);
  }
  await expect(restoreOf(elsewhere, join(root, "none"))).rejects.toThrow("There is no file");
  await expect(restoreOf({ ...elsewhere, MEMWARDEN_SECRET: OTHER_SECRET }, file)).rejects.toThrow(
    "another secret",
  );
  await expect(restoreOf({ ...elsewhere, MEMWARDEN_SECRET: "" }, file)).rejects.toThrow("secret.key");
  await expect(restoreOf(elsewhere, file, { lostSecret: true })).rejects.toThrow("not lost");
  expect(await restoreOf(elsewhere, file, { dryRun: true })).toMatchObject({ teams: 2 });
  const rotated = { ...elsewhere, MEMWARDEN_SECRET: OTHER_SECRET, MEMWARDEN_OLD_SECRET: TEST_SECRET };
  expect(await restoreOf(rotated, file, { dryRun: true })).toMatchObject({
    resealedUnder: "MEMWARDEN_SECRET",
  });
  expect(existsSync(elsewhere.MEMWARDEN_HOME)).toBe(false);

  mkdirSync(join(root, "erasures"));
  writeFileSync(join(root, "erasures/ers_1.json"), "{");
  await expect(restoreOf(elsewhere, file, { dryRun: true })).rejects.toThrow("ers_1.json is damaged");
  rmSync(join(root, "erasures"), { recursive: true });

  writeFileSync(bad, "my notes");
  await expect(backUpOf(environment, bad)).rejects.toThrow("is not a backup, so it was left alone");
});

test("whoever was locked out since the backup stays out, unless the old access is asked for", async () => {
  const { lead, a, b, newPerson } = await server.newTeam();
  const [gone, demoted, promoted] = [
    await newPerson("member"),
    await newPerson("lead"),
    await newPerson("viewer"),
  ];
  const theirs = await gone.newAgent("theirs");
  const leaked = await lead.post(`/agents/${a.id}/keys`, { tool: "leaked" });
  const token = await lead.trpc.tokens.create({ name: "leaked", scopes: ["read"] });
  await lead.trpc.members.invite({ role: "lead" });
  const invitation = await server.db().invitation.findFirstOrThrow();
  const times = { createdAt: server.now(), updatedAt: server.now(), expiresAt: server.now() };
  for (const id of ["ended", "open"])
    await server.db().signIn.create({ data: { id, token: id, userId: lead.id, ...times } });
  const handedOver = await server.newTeam();
  const { file } = await backUpOf(environment);

  await lead.post(`/keys/${leaked.id}/revoke`);
  await lead.trpc.tokens.revoke({ id: token.id });
  await lead.trpc.agents.configure({ id: b.id, frozen: true });
  await lead.trpc.members.revokeInvitation({ id: invitation.id });
  await lead.trpc.members.setRole({ userId: gone.id, role: null });
  await lead.trpc.members.setRole({ userId: demoted.id, role: "member" });
  await lead.trpc.members.setRole({ userId: promoted.id, role: "lead" });
  await server.db().signIn.delete({ where: { id: "ended" } });
  await (await handedOver.newPerson("lead")).trpc.members.setRole({ userId: handedOver.lead.id, role: null });

  const keys = [a.key, leaked.key, token.token, b.key, gone.key, theirs.key, handedOver.lead.key];
  const statuses = () =>
    Promise.all(keys.map(async (key) => (await server.as(key).send("GET", "/memories")).status));
  const roleOf = async ({ id }: { id: string }) =>
    (await server.db().membership.findFirst({ where: { userId: id } }))?.role;
  const { revokedAgain } = await restore(file);
  expect(revokedAgain).toEqual({
    keys: 1,
    tokens: 1,
    agents: 4,
    members: 2,
    leadsKept: [expect.stringContaining("@")],
  });
  expect(await statuses()).toEqual([200, 401, 401, 403, 401, 403, 200]);
  expect([await roleOf(demoted), await roleOf(promoted)]).toEqual(["member", "viewer"]);
  expect(await rowsWith(/^(invitation|sign_in) /)).toEqual([expect.stringContaining("(open,")]);

  const old = await server.whileStopped(() => restoreOf(environment, file, { oldAccess: true }));
  expect([old.revokedAgain, await statuses()]).toEqual([null, keys.map(() => 200)]);
});

test("with the database lost, later erasures are made again from their log, each within its reach", async () => {
  await scheduleBackups(server.services());
  const { lead, a, b, share } = await server.newTeam();
  const codename = "The launch codename is Zorblax for the spring release.";
  const { id } = await share(codename, { sessionId: "s" });
  await say(a, "s", ["Good morning. We call the spring launch Zorblax.", "The build is green."]);
  await b.recall("Zorblax codename");
  for (const [subject, pet] of [
    ["buyer-ilse", "Wuffington"],
    ["buyer-omar", "Barkley"],
  ]) {
    await a.write(`Has a dog called ${pet}, and answers on +44 20 7123 4567.`, { subject });
    await say(a, `chat-${subject}`, [`My dog ${pet} ate the invoice.`], { subject });
  }
  await say(a, "late", ["My parcel went to Ottershaw."]);
  await a.write("The courier Quillon Vasper answers on +44 20 7123 9876.", PRIVATE);
  await a.recall("Vasper");
  for (const agent of [a, b]) await agent.write("The spare key is under the Flumpet statue.", PRIVATE);
  await say(b, "t", ["Our auditor is Grindlewald Partners of Leeds."]);
  await b.put("/sessions/t/state", {
    state: { goal: "Call Grindlewald Partners, our auditor of Leeds", next_actions: ["Tidy up"] },
  });
  const { file } = await backUpOf(environment);

  await say(a, "late", ["Please hurry."], { subject: "buyer-ilse" });
  const newer = await b.write("Our auditor is Grindlewald Partners of Leeds.", {
    ...PRIVATE,
    sessionId: "t",
  });
  for (const target of [
    { memoryId: id },
    { subject: "buyer-ilse" },
    { text: "quillon vasper" },
    { memoryId: newer.id },
  ])
    await lead.post("/erasures", target);
  await a.post("/erasures", { text: "Flumpet" });
  const erased = /zorblax|ilse|wuffington|ottershaw|quillon|vasper|grindlewald/i;
  const records = await rowsWith(/^erasure /);
  const originals = await rowsWith(/^sensitive_value /);
  expect(await rowsWith(erased)).toEqual([]);

  await server.services().background.stop();
  const log = join(home, "backups/erasures");
  for (const name of readdirSync(log)) expect(readFileSync(join(log, name), "utf8")).not.toMatch(erased);

  if (scratch) await server.db().$executeRaw`TRUNCATE team, person CASCADE`;
  const { setAside, erasuresReapplied, revokedAgain } = await server.whileStopped(async () => {
    if (!scratch) writeFileSync(join(home, "database/pgdata/global/pg_control"), "damaged");
    return restoreOf(environment, file);
  });
  if (!scratch) expect(readFileSync(`${setAside?.folder}/global/pg_control`, "utf8")).toBe("damaged");
  expect([erasuresReapplied, revokedAgain]).toEqual([5, null]);
  expect(await rowsWith(erased)).toEqual([]);
  expect([await rowsWith(/^erasure /), await rowsWith(/^sensitive_value /)]).toEqual([records, originals]);
  expect(await a.recalled("Flumpet statue")).toEqual([]);
  expect(await b.recalled("Flumpet statue")).toHaveLength(1);
  expect(await a.recalled("dog", { subject: "buyer-omar" })).toEqual([expect.stringContaining("7123 4567")]);
  expect(await rowsWith(/^(turn .*The build is green|session .*Tidy up)/)).toHaveLength(2);
  expect(codesOf(await b.write(codename))).toEqual(["erased"]);
});

test.runIf(scratch)(
  "a restore that fails at its last step leaves a server's database as it was",
  async () => {
    const { file } = await backUpOf(environment);
    await team.a.write("The lift is serviced in June.", PRIVATE);
    const [before, record] = [await server.dump(), join(home, "backups/erasures/ers_1.json")];
    writeFileSync(record, "{");
    await expect(restore(file)).rejects.toThrow(/ers_1\.json is damaged.*as it was/);
    rmSync(record);
    expect(await server.dump()).toEqual(before);
  },
);

test.runIf(scratch)("a team moves to the embedded database under a new secret, and back", async () => {
  const same = async () => (await contents()).filter((row) => !/^(team|sign_in) |secret\.rotated/.test(row));
  const before = await same();
  const laptop = { MEMWARDEN_HOME: join(root, "laptop") };
  await restoreOf({ ...laptop, MEMWARDEN_OLD_SECRET: TEST_SECRET }, (await backUpOf(environment)).file);
  const { file, keyFile = "" } = await backUpOf(laptop);

  await server.db().$executeRaw`CREATE TABLE somebody_elses AS SELECT 1 AS id`;
  await server.whileStopped(() =>
    restoreOf({ ...environment, MEMWARDEN_OLD_SECRET: readFileSync(keyFile, "utf8") }, file),
  );
  expect(await same()).toEqual([...before, "somebody_elses (1)"].sort());
  expect(await team.a.recalled("(415) 867-2301")).toEqual([CALL]);
});

test.runIf(scratch)("with the secret lost, memory comes back without its originals", async () => {
  const elsewhere = { MEMWARDEN_HOME: join(root, "lost") };
  await restoreOf(elsewhere, (await backUpOf(environment)).file, { lostSecret: true });
  const { counts } = await readBackup((await backUpOf(elsewhere)).file);
  expect([counts.memory, counts.sensitive_value]).toEqual([await server.db().memory.count(), 0]);
});

test.skipIf(scratch)(
  "the daily backup is made once a day, only the newest are kept, and it can be turned off",
  async () => {
    const services = { ...server.services(), background: new Background() };
    const later = async (days: number, keep: number) => {
      server.advanceDays(days);
      await backUpIfDue({ ...services, settings: { ...services.settings, MEMWARDEN_BACKUP_DAYS: keep } });
      return readdirSync(join(home, "backups")).sort();
    };
    const others = await later(0, 0);
    const [first, ...rest] = (await later(0, 1)).filter((name) => !others.includes(name));
    expect([others.join(), first, rest]).toEqual([
      expect.not.stringContaining("daily"),
      expect.stringMatching(/^daily-/),
      [],
    ]);
    expect(await later(0.9, 1)).toEqual([...others, first].sort());
    const next = await later(0.2, 1);
    expect([next.length, next.includes(first ?? "")]).toEqual([others.length + 1, false]);

    // A server that stops in the middle of one leaves nothing of it, and keeps the last.
    const copy = join(home, "database/pgdata.copy");
    const cutShort = expect(later(1.1, 1)).rejects.toMatchObject({ name: "Stopping" });
    await vi.waitUntil(() => existsSync(copy), { timeout: 200_000 });
    await services.background.stop();
    await cutShort;
    expect([await later(0, 0), existsSync(copy)]).toEqual([next, false]);
  },
);
