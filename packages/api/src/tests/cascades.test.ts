import { expireEverywhere } from "@memwarden/engine";
import { describe, expect, test } from "vitest";
import { DAY, useServer } from "../testing/harness";
import { PRIVATE } from "../testing/shorthand";

const server = useServer();

const PARTS = ["gateway", "portal", "console", "checkout", "storefront", "kiosk", "intranet", "helpdesk"];
const HABITS = ["renews", "encrypts", "audits", "throttles", "replicates"];
const ABOUT_SESSIONS = PARTS.flatMap((part) => HABITS.map((habit) => `The ${part} ${habit} login sessions`));

const flagsOf = async (reader, { id }, query = "") => (await reader.get(`/memories/${id}${query}`)).flags;

describe.each([
  ["names the old value", "We moved login from sessions to JWT"],
  ["names only the new one", "Login now uses JWT"],
])("Outnumbered, when the news %s", (_, news) => {
  test("JWT comes first, and the 40 are flagged and demoted", async () => {
    const { b, lead, share } = await server.newTeam();
    await lead.post("/memories/batch", { items: ABOUT_SESSIONS.map((text) => ({ text })) });
    await share(news);

    for (const query of ["how does login work", "login sessions", "kiosk throttles sessions"]) {
      const { items, text, traceId } = await b.recall(query);
      expect(items[0]).toMatchObject({ text: news, flags: [] });
      expect(items.length).toBeGreaterThan(1);
      for (const item of items.slice(1))
        expect(item).toMatchObject({ flags: ["suspect"], warning: expect.stringContaining(news) });
      expect(text).toContain("Warning: ");
      for (const { score, parts } of (await lead.get(`/traces/${traceId}`)).items)
        expect(Object.values<number>(parts).reduce((sum, part) => sum + part)).toBeCloseTo(score);
    }
    expect((await lead.trpc.findings.browse({})).items).toMatchObject([{ count: 40 }]);
  });
});

test.each([
  ["登录的 session 保存在 Redis 里", "登录从 session 改成了 JWT", "登录"],
  ["Login tests need a fake session before each request", "We moved login from sessions to JWT", "login"],
])("%s is suspect, and no rival, after %s", async (text, news, query) => {
  const { a } = await server.newTeam();
  const old = await a.write(text, PRIVATE);
  await a.write(news, PRIVATE);
  expect((await a.recall(query)).items).toMatchObject([{ flags: [] }, { id: old.id, flags: ["suspect"] }]);
});

async function chain(rest = {}) {
  const team = await server.newTeam();
  const { lead } = team;
  const root = await lead.write("Login uses sessions", rest);
  const cookie = await lead.write("The cookie lasts 7 days", { dependsOn: [root.id] });
  const banner = await lead.write("The consent banner mentions one week", { dependsOn: [cookie.id] });
  const outage = await lead.write("An outage in March came from lost sessions", {
    kind: "history",
    dependsOn: [root.id],
  });
  return { ...team, root, cookie, banner, outage };
}

test.each(["replaced", "withdrawn", "expired", "edited"])(
  "when a memory is %s, its dependants become suspect, but never history",
  async (cause) => {
    const { lead, b, root, cookie, banner, outage } = await chain({ expiresAt: new Date(Date.now() + DAY) });
    expect(await flagsOf(b, banner)).toEqual([]);
    if (cause === "replaced") await lead.write("Login now uses JWT");
    if (cause === "withdrawn") await lead.post(`/memories/${root.id}/archive`);
    if (cause === "edited") {
      const { versionId } = await lead.get(`/memories/${root.id}`);
      await lead.trpc.memories.edit({ id: root.id, versionId, text: "Login uses JWT" });
    }
    if (cause === "expired") server.advanceDays(2);
    await expireEverywhere(server.services().system);

    expect([await flagsOf(b, cookie), await flagsOf(b, banner), await flagsOf(b, outage)]).toEqual([
      ["suspect"],
      ["suspect"],
      [],
    ]);
    expect((await b.get(`/memories/${banner.id}`)).warnings).toEqual([expect.stringContaining("Login")]);
    expect((await lead.trpc.findings.browse({})).items).toMatchObject([
      { count: 2, findings: [{ grounds: { cause } }, {}] },
    ]);
  },
);

test("the doubt lifts when its cause does, and comes back with it", async () => {
  const { lead, b, root, banner } = await chain();
  await lead.post(`/memories/${root.id}/archive`);
  await lead.trpc.memories.restore({ id: root.id });
  expect(await flagsOf(b, banner)).toEqual([]);
  await lead.post(`/memories/${root.id}/archive`);
  expect(await flagsOf(b, banner)).toEqual(["suspect"]);
});

test("a value that comes back clears what its going had flagged", async () => {
  const { a } = await server.newTeam();
  await a.write("Ana's editor is Vim", PRIVATE);
  const plugins = await a.write("Ana keeps her Vim plugins in a dotfiles repository", PRIVATE);
  const parallel = await a.write("Ben's editor is Vim", PRIVATE);
  await a.write("Ana's editor is Helix", PRIVATE);
  expect([await flagsOf(a, plugins), await flagsOf(a, parallel)]).toEqual([["suspect"], []]);
  await a.write("Ana's editor is Vim", PRIVATE);
  expect(await flagsOf(a, plugins)).toEqual([]);
});

test("a value that returns by way of a third clears its dependants, and takes them along when it goes again", async () => {
  const { a } = await server.newTeam();
  const root = await a.write("Login uses sessions", PRIVATE);
  const both = [
    await a.write("Login sessions are kept in Redis", PRIVATE),
    await a.write("The cookie lasts 7 days", { ...PRIVATE, dependsOn: [root.id] }),
  ];
  const seen = [];
  for (const value of ["JWT", "OAuth", "sessions", "JWT"]) {
    await a.write(`Login now uses ${value}`, PRIVATE);
    for (const memory of both) seen.push((await flagsOf(a, memory)).length);
  }
  expect(seen).toEqual([1, 1, 1, 1, 0, 0, 1, 1]);
});

test("a change of lead leaves alone what else is known of the person", async () => {
  const { a } = await server.newTeam();
  await a.write("The project's lead is Maria", PRIVATE);
  const [other, related] = [
    await a.write("Maria speaks Portuguese", PRIVATE),
    await a.write("Ask Maria before changing the project scope", PRIVATE),
  ];
  await a.write("The project's lead is Tom", PRIVATE);
  expect([await flagsOf(a, other), await flagsOf(a, related)]).toEqual([[], ["suspect"]]);
});

test("a group is resolved by confirming, editing and retiring", async () => {
  const { lead, b, cookie, banner } = await chain();
  const store = await lead.write("Redis holds the login sessions");
  const sweep = await lead.write("A nightly job deletes stale sessions");
  const news = await lead.write("We moved login from sessions to JWT");
  const [{ matter }] = (await lead.trpc.findings.browse({})).items;
  const { items } = await lead.trpc.findings.matter({ matter });
  const findingOf = ({ id }) => items.find((one) => one.memory.id === id);

  await lead.trpc.findings.resolve({ findings: [findingOf(banner).id], remedy: "confirm" });
  await lead.trpc.memories.edit({
    id: cookie.id,
    versionId: findingOf(cookie).memory.versionId,
    text: "The cookie holds a refresh token, and lasts 7 days",
  });
  await expect(
    lead.trpc.findings.resolve({ findings: { matter, count: 4 }, remedy: "retire" }),
  ).rejects.toThrow(/changed since/);
  await lead.trpc.findings.resolve({ findings: { matter, count: 2 }, remedy: "retire" });
  await lead.trpc.memories.confirm({ id: news.id });

  const flags = [];
  for (const memory of [banner, cookie, store, sweep]) flags.push(await flagsOf(b, memory));
  expect(flags).toEqual([[], [], ["archived"], ["archived"]]);
  expect((await lead.trpc.findings.browse({})).total).toBe(0);
});

test("only those who answer for a memory resolve its findings", async () => {
  const { lead, a, root, newPerson } = await chain();
  await lead.post(`/memories/${root.id}/archive`);
  const [{ matter, findings }] = (await lead.trpc.findings.browse({})).items;
  for (const other of [a, await newPerson("member"), (await server.newTeam()).lead])
    await expect(
      other.trpc.findings.resolve({ findings: [findings[0].id], remedy: "dismiss" }),
    ).rejects.toThrow();
  expect((await lead.trpc.findings.matter({ matter })).total).toBe(2);
});

test("private and pending news flags nothing that others are served", async () => {
  const { a, b, lead, share, cookie } = await chain();
  const own = await a.write("The staging host is elm", PRIVATE);
  const derived = await share("Smoke tests need the VPN", { dependsOn: [own.id] });
  await a.write("We moved login from sessions to JWT", PRIVATE);
  await a.write("Login now uses OAuth");
  await a.write("The staging host is oak", PRIVATE);

  expect([await flagsOf(b, cookie), await flagsOf(b, derived)]).toEqual([[], []]);
  expect((await lead.trpc.findings.browse({})).items).toMatchObject([
    { findings: [{ memory: { id: derived.id }, warns: false }] },
  ]);
});

test("shared news reaches private memory, in its own scope only", async () => {
  const { b, lead } = await server.newTeam();
  const text = "Clear the login sessions before a demo";
  const [here, there] = [
    await b.write(text, { ...PRIVATE, project: "web" }),
    await b.write(text, { ...PRIVATE, project: "app" }),
  ];
  await lead.write("We moved login from sessions to JWT", { project: "web" });
  expect([await flagsOf(b, here, "?project=web"), await flagsOf(b, there, "?project=app")]).toEqual([
    ["suspect"],
    [],
  ]);
});

test("a warning names nothing from a store that the reader cannot see", async () => {
  const { b, lead } = await server.newTeam();
  await lead.trpc.stores.create({ name: "board", description: "", defaultAccess: null });
  const source = await lead.write("The acquisition target is Fernhill", { store: "board" });
  await lead.write("Hiring pauses in spring", { dependsOn: [source.id] });
  const own = await b.write("Fernhill makes the badge printers", PRIVATE);
  await lead.write("The acquisition target is now Oakmere", { store: "board" });

  const answer = await b.recall("hiring");
  expect(answer.items).toMatchObject([{ flags: ["suspect"] }]);
  expect(JSON.stringify(answer)).not.toMatch(/Fernhill|Oakmere/);
  expect(await flagsOf(b, own)).toEqual([]);
});

test("event time decides who is suspect", async () => {
  const { a } = await server.newTeam();
  const after = await a.write("The admin tool keeps its login sessions", {
    ...PRIVATE,
    observedAt: "2025-09-01",
  });
  await a.write("We moved login from sessions to JWT", { ...PRIVATE, observedAt: "2025-06-01" });
  const before = await a.write("Login sessions time out at midnight", {
    ...PRIVATE,
    observedAt: "2025-03-01",
  });
  expect([await flagsOf(a, before), await flagsOf(a, after)]).toEqual([["suspect"], []]);
  expect((await a.recall("midnight", { asOf: "2025-04-01" })).items).toMatchObject([{ flags: [] }]);
});

test("what is derived from a fallen memory is suspect from the start", async () => {
  const { a, lead, root } = await chain();
  const successor = await lead.write("Login now uses JWT", { dependsOn: [root.id] });
  const late = await a.write("Logging out needs a server call", { ...PRIVATE, dependsOn: [root.id] });
  expect([await flagsOf(a, successor), await flagsOf(a, late)]).toEqual([[], ["suspect"]]);
});

test("a new model brings up an agent's feedback and rules, once, and flags nothing", async () => {
  const { a, b, lead, share } = await server.newTeam();
  const feedback = await a.write("Run the linter before saying that work is done", {
    kind: "feedback",
    model: "m1",
  });
  const rule = await share("Every migration needs a rollback plan", { kind: "rule", model: "m1" });
  await a.write("Ana likes short answers", { kind: "preference", model: "m1" });
  await b.write("Quote the failing line in reports", { kind: "feedback", model: "m1" });
  const upload = (session: string, model: string) =>
    a.post(`/sessions/${session}/turns`, { model, turns: [{ role: "user", text: "hello" }] });
  await upload("one", "m1");
  expect((await lead.trpc.findings.browse({})).total).toBe(0);

  await upload("two", "m2");
  const { items } = await lead.trpc.findings.browse({});
  expect(items[0].findings.map(({ memory }) => [memory.id, memory.flags]).sort()).toEqual([
    [feedback.id, []],
    [rule.id, []],
  ]);
  await lead.trpc.findings.resolve({ findings: { matter: items[0].matter, count: 2 }, remedy: "dismiss" });
  await upload("three", "m1");
  await upload("four", "m2");
  expect((await lead.trpc.findings.browse({})).total).toBe(0);
});
