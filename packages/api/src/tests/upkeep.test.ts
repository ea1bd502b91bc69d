import { runDueJobs } from "@memwarden/engine";
import { expect, test } from "vitest";
import { DAY, useServer } from "../testing/harness";
import { PRIVATE, talk } from "../testing/shorthand";

const server = useServer({ MEMWARDEN_DREAM_HOUR: "off" });

const tick = () => runDueJobs(server.services().system);

async function newTeam() {
  const team = await server.newTeam();
  await tick();
  const after = async (days: number) => {
    server.advanceDays(days);
    await tick();
    return (await team.lead.trpc.upkeep.status()).upkeep.report;
  };
  return { ...team, after };
}

test("runs once an hour, on one of several servers, and once after downtime", async () => {
  const { a, lead, after, teamId } = await newTeam();
  await a.write("The office is shut for repairs", { ...PRIVATE, expiresAt: new Date(Date.now() + DAY) });
  expect(await after(0.5 / 24)).toBeNull();

  server.advanceDays(10);
  await Promise.all([tick(), tick(), tick()]);
  const { upkeep } = await lead.trpc.upkeep.status();
  expect(upkeep.report).toMatchObject({ expired: 1 });
  expect(upkeep.dueAt.getTime()).toBeGreaterThan(server.now().getTime() + 3_000_000);
  expect(
    await server.db().auditEvent.findMany({ where: { teamId, action: "memory.expired" } }),
  ).toMatchObject([{ actorType: "system" }]);
});

test("archives what is weak and unused, and asks about what is weak and used", async () => {
  const { a, lead, after } = await newTeam();
  const unused = await a.write("The mascot is a heron", PRIVATE);
  const used = await a.write("Invoices go out on Mondays", PRIVATE);
  const lasting = await a.write("The March outage came from a full disk", { ...PRIVATE, kind: "history" });
  const derived = await a.write("Stickers show a bird", {
    ...PRIVATE,
    kind: "decision",
    dependsOn: [unused.id],
  });
  server.advanceDays(300);
  await a.recall("invoices");
  const imported = await a.write("The first office was in Leith", { ...PRIVATE, observedAt: "2015-01-01" });

  expect(await after(1)).toMatchObject({ archived: 1, unverified: 1 });
  const flags = [];
  for (const { id } of [unused, used, lasting, derived, imported])
    flags.push((await a.get(`/memories/${id}`)).flags);
  expect(flags).toEqual([["archived"], [], [], [], []]);
  expect((await lead.trpc.findings.browse({})).items).toMatchObject([
    { findings: [{ grounds: { type: "unverified" }, memory: { id: used.id } }] },
  ]);
});

test("brings a rule up every 180 days, and a dismissal lasts until the next time", async () => {
  const { lead, after } = await newTeam();
  await lead.write("Every migration needs a rollback plan", { kind: "rule" });
  expect(await after(179)).toMatchObject({ review_due: 0 });
  expect(await after(2)).toMatchObject({ review_due: 1 });
  const [{ matter }] = (await lead.trpc.findings.browse({})).items;
  await lead.trpc.findings.resolve({ findings: { matter, count: 1 }, remedy: "dismiss" });
  expect(await after(100)).toMatchObject({ review_due: 0 });
  expect(await after(100)).toMatchObject({ review_due: 1 });
});

test("ends idle sessions, and deletes turns after the team's retention", async () => {
  const { a, lead, after } = await newTeam();
  await lead.trpc.upkeep.setRetention({ days: 10 });
  await a.post("/sessions/old/turns", {
    turns: talk("Fix the flaky checkout test", "Zanzibar").map((turn) => ({ ...turn, at: "2020-01-01" })),
  });
  const { traceId, items } = await a.recall("checkout", { sources: ["turns"] });
  expect(items).not.toEqual([]);
  expect(await after(0.1)).toMatchObject({ sessionsEnded: 0, turnsDeleted: 0 });
  expect(await after(1)).toMatchObject({ sessionsEnded: 1, turnsDeleted: 0 });

  server.advanceDays(9);
  await a.post("/sessions/new/turns", { turns: talk("The checkout is slow") });
  expect(await after(0.1)).toMatchObject({ turnsDeleted: 2, reindexed: 0 });
  expect(await a.recalled("checkout", { sources: ["turns"] })).toEqual(["The checkout is slow"]);
  expect((await lead.get(`/traces/${traceId}`)).items).toHaveLength(items.length);
  expect((await a.get("/sessions/old/state")).state.goal).toContain("flaky checkout test");
});

test("an old trace loses its query, and who saw what outlives it", async () => {
  const { a, b, lead, share, after } = await newTeam();
  const other = await newTeam();
  await lead.trpc.upkeep.setRetention({ of: "traces", days: 10 });
  const { id } = await share("Deploys run on Tuesdays");
  const served = await b.recall("deploys to Zanzibar", {
    sessionId: "s",
    context: "The Kilimanjaro release",
  });
  const empty = await a.recall("Kilimanjaro");
  const preview = await lead.trpc.recall.preview({ agentId: a.id, query: "deploys to Zanzibar" });
  const elsewhere = await other.a.recall("Serengeti");
  const { traces, ...exposure } = await lead.get(`/memories/${id}/exposure`);
  expect(traces).toHaveLength(1);

  expect(await after(9)).toMatchObject({ tracesPruned: 0 });
  const fresh = await a.recall("Serengeti");
  expect(await after(2)).toMatchObject({ tracesPruned: 3 });
  expect(await after(1)).toMatchObject({ tracesPruned: 0 });
  expect((await server.dump()).filter((row) => /^trace.*(zanzibar|kilimanjaro)/i.test(row))).toEqual([]);

  expect(await lead.get(`/memories/${id}/exposure`)).toEqual({
    ...exposure,
    sessions: [{ ...exposure.sessions[0], live: false }],
    traces: [{ ...traces[0], query: "" }],
  });
  expect(await lead.get(`/traces/${served.traceId}`)).toMatchObject({
    isPruned: true,
    items: [{ id, text: "Deploys run on Tuesdays", matched: [] }],
  });
  expect((await lead.send("POST", `/traces/${served.traceId}/replay`)).status).toBe(409);
  expect(await lead.trpc.investigations.prove({ memoryId: id })).toEqual({ items: [], total: 0 });
  for (const traceId of [empty.traceId, preview.traceId])
    expect((await lead.send("GET", `/traces/${traceId}`)).status).toBe(404);
  expect((await lead.get(`/traces/${fresh.traceId}`)).query).toBe("Serengeti");
  expect((await other.lead.get(`/traces/${elsewhere.traceId}`)).query).toBe("Serengeti");
  expect(await after(8)).toMatchObject({ tracesPruned: 1 });
});

test.each([
  ["postings", `DELETE FROM posting WHERE term = 'heron'`],
  ["term counts", `DELETE FROM shelf_term WHERE term = 'heron'`],
  ["shelves", "DELETE FROM shelf"],
  ["the shelf of a memory", `UPDATE shelf SET audience = 'x' || audience WHERE audience LIKE 'store:%'`],
])("repairs an index that has lost %s, and leaves a whole one alone", async (_, damage) => {
  const { a, lead, after } = await newTeam();
  await a.write("The mascot is a heron", PRIVATE);
  await a.write("Reviews take a day");
  await a.write("Deploys need two approvals", { kind: "rule" });
  await lead.post(`/memories/${(await lead.write("The wiki is on paper")).id}/archive`);
  await a.post("/sessions/s/turns", { turns: talk("Draw a heron") });
  await a.post("/log", { text: "Drew a heron" });
  const found = () => a.recalled("heron", { sources: ["memories", "turns", "logs"] });
  expect(await after(0.1)).toMatchObject({ reindexed: 0 });

  await server.db().$executeRawUnsafe(damage);
  expect((await found()).length).toBeLessThan(3);
  expect((await after(0.1)).reindexed).toBeGreaterThan(0);
  expect(await found()).toHaveLength(3);
});
