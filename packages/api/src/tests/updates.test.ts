import { expireEverywhere } from "@memwarden/engine";
import { describe, expect, test } from "vitest";
import { DAY, useServer } from "../testing/harness";
import { claim, codesOf, PRIVATE } from "../testing/shorthand";

const server = useServer();

describe.each([
  ["Contradiction", "Mira likes spicy food", "Mira hates spicy food", "Mira spicy food"],
  ["Move", "Jon lives in Porto", "Jon moved to Graz", "where does Jon live"],
  ["An attribute", "Ana's editor is Vim", "The editor of Ana is Emacs", "Ana editor"],
  ["An end", "Billing uses Postgres", "Billing no longer uses Postgres", "billing Postgres"],
  ["A switch that shares no word", "We use npm", "We switched to pnpm", "npm pnpm"],
  ["Contradiction in Chinese", "小米喜欢吃辣", "小米不喜欢吃辣", "小米吃辣"],
  ["Move in Chinese", "小王住在苏州", "小王搬到了成都", "小王住在哪里"],
])("%s, as free text", (_, old, current, query) => {
  test("replaces a private value, and keeps it as history", async () => {
    const { a } = await server.newTeam();
    const first = await a.write(old, PRIVATE);
    server.advanceDays(2);
    const second = await a.write(current, PRIVATE);

    expect(second.reasons).toMatchObject([{ code: "replaces", memoryId: first.id }]);
    expect((await a.recall(query)).items).toMatchObject([{ text: current, flags: [] }]);
    expect(await a.recalled(query, { asOf: new Date(server.now().getTime() - DAY) })).toEqual([old]);
  });

  test("replaces a shared value only once it is approved", async () => {
    const { a, b, lead, share } = await server.newTeam();
    await share(old);
    const { proposalId } = await a.write(current);
    expect((await b.recall(query)).items).toMatchObject([{ text: old, flags: [] }]);
    await lead.post(`/proposals/${proposalId}/approve`);
    expect(await b.recalled(query)).toEqual([current]);
  });

  test("works within one batch, for one customer alone", async () => {
    const { a } = await server.newTeam();
    const items = [
      { text: old, subject: "x" },
      { text: old, subject: "y" },
      { text: current, subject: "x" },
    ];
    await a.post("/memories/batch", { items });
    expect(await a.recalled(query, { subject: "x" })).toEqual([current]);
    expect(await a.recalled(query, { subject: "y" })).toEqual([old]);
  });
});

test.each([
  [["Billing uses Postgres", "Billing uses Redis", "Redis uses 2 GB"]],
  [["计费服务使用 Postgres", "计费服务使用 Redis", "Redis 占用 2 GB"]],
  [["Ana speaks Portuguese", "Ana speaks German", "Ben speaks German"]],
])("False conflict: %j all stay, unflagged", async (texts) => {
  const { a } = await server.newTeam();
  for (const text of texts) await a.write(text, PRIVATE);
  expect((await a.get("/memories")).items).toMatchObject(texts.map(() => ({ status: "active", flags: [] })));
});

describe("a doubtful update", () => {
  async function doubtful() {
    const team = await server.newTeam();
    const old = await team.a.write("Billing uses Postgres", PRIVATE);
    const later = await team.a.write("Billing uses MySQL", PRIVATE);
    const { items } = await team.lead.trpc.findings.browse({});
    const served = async () =>
      (await team.a.recall("billing")).items.map((one) => [one.text, ...one.flags]).sort();
    return { ...team, old, later, served, finding: items[0].findings[0] };
  }

  test("keeps both, flags both, and opens one finding", async () => {
    const { later, old, served, finding } = await doubtful();
    expect(later.reasons).toMatchObject([{ code: "may_update", memoryId: old.id }]);
    expect(await served()).toEqual([
      ["Billing uses MySQL", "conflict"],
      ["Billing uses Postgres", "conflict"],
    ]);
    expect(finding).toMatchObject({
      grounds: { type: "disagreement" },
      memory: { id: later.id },
      counterpart: { id: old.id },
    });
  });

  test.each([
    ["confirm", [["Billing uses MySQL"]]],
    ["keep_counterpart", [["Billing uses Postgres"]]],
    ["dismiss", [["Billing uses MySQL"], ["Billing uses Postgres"]]],
  ] as const)("is settled by %s, for good", async (remedy, expected) => {
    const { lead, a, finding, served } = await doubtful();
    await lead.trpc.findings.resolve({ findings: [finding.id], remedy });
    for (const { id } of (await a.get("/memories?status=active")).items)
      await lead.trpc.memories.confirm({ id });
    expect(await served()).toEqual(expected);
    expect((await lead.trpc.findings.browse({})).total).toBe(0);
    await expect(lead.trpc.findings.resolve({ findings: [finding.id], remedy })).rejects.toThrow(
      /changed since/,
    );
  });

  test("waits for a person in a shared store, whatever the grant", async () => {
    const { a, b, lead, teamStoreId } = await server.newTeam();
    await lead.trpc.stores.setGrant({ storeId: teamStoreId, grantee: { agentId: a.id }, access: "write" });
    await a.write("Billing uses Postgres");
    expect((await a.write("Billing uses MySQL")).outcome).toBe("pending");
    expect((await b.recall("billing")).items).toMatchObject([{ flags: [] }]);
  });
});

test("weaker evidence in free text is held back", async () => {
  const { a } = await server.newTeam();
  await a.write("Ana's editor is Vim", { ...PRIVATE, evidence: "user_stated" });
  expect(codesOf(await a.write("Ana's editor is Emacs", { ...PRIVATE, evidence: "inferred" }))).toEqual([
    "conflict",
  ]);
  expect((await a.recall("Ana editor")).items).toMatchObject([
    { text: "Ana's editor is Vim", flags: ["conflict"] },
  ]);
});

test("a given claim and a derived one meet", async () => {
  const { a } = await server.newTeam();
  await a.write("She works in Vim all day", { ...PRIVATE, ...claim("Vim"), attribute: "editor" });
  const { id, reasons } = await a.write("Ana's editor is Helix", PRIVATE);
  expect(codesOf({ reasons })).toEqual(["replaces"]);
  expect(await a.get(`/memories/${id}`)).toMatchObject({
    attribute: "editor",
    value: "Helix",
    claimDerived: true,
  });
});

test("writing back a recalled value does not undo its update", async () => {
  const { a } = await server.newTeam();
  await a.write("Jon lives in Porto", PRIVATE);
  await a.recall("Jon");
  await a.write("Jon moved to Graz", PRIVATE);
  expect(codesOf(await a.write("Jon lives in Porto", PRIVATE))).toEqual(["stale_echo"]);
  expect(await a.recalled("Jon")).toEqual(["Jon moved to Graz"]);
});

test("event time orders the timeline, whatever the arrival", async () => {
  const { a, lead } = await server.newTeam();
  const write = (city: string, observedAt: string) =>
    a.write(`Jon lives in ${city}`, { ...PRIVATE, observedAt });
  await write("Graz", "2025-06-01");
  const { id } = await write("Porto", "2025-01-01");
  await write("Oslo", "2025-03-01");

  expect(await a.recalled("Jon")).toEqual(["Jon lives in Graz"]);
  expect(await a.recalled("Jon", { asOf: "2025-04-01" })).toEqual(["Jon lives in Oslo"]);
  const { timeline } = await lead.trpc.memories.inspect({ id });
  expect(timeline.map((one) => [one.value, one.validTo?.toISOString().slice(0, 10)])).toEqual([
    ["Graz", undefined],
    ["Oslo", "2025-06-01"],
    ["Porto", "2025-03-01"],
  ]);
});

test("a date in the text starts the interval", async () => {
  const { a } = await server.newTeam();
  await a.write("Jon lives in Porto", { ...PRIVATE, observedAt: "2024-01-01" });
  await a.write("Jon moved to Graz two weeks ago", { ...PRIVATE, observedAt: "2024-05-24" });
  expect(await a.recalled("Jon", { asOf: "2024-05-20" })).toEqual(["Jon moved to Graz two weeks ago"]);
  expect(await a.recalled("Jon", { asOf: "2024-04-20" })).toEqual(["Jon lives in Porto"]);
});

test("a move that lies years before the current value does not replace it unasked", async () => {
  const { a } = await server.newTeam();
  await a.write("Jon lives in Graz", PRIVATE);
  await a.write("Jon moved to Rome in 2015", PRIVATE);
  expect((await a.recall("Jon")).items).toMatchObject([{ flags: ["conflict"] }, { flags: ["conflict"] }]);
});

test("a value for this week leaves the lasting one to hold again", async () => {
  const { a } = await server.newTeam();
  await a.write("Standup is at 9:30", PRIVATE);
  await a.write("Standup is at 11:00 this week", PRIVATE);
  expect((await a.recall("standup")).items).toMatchObject([{ flags: ["conflict"] }, { flags: ["conflict"] }]);
  server.advanceDays(8);
  await expireEverywhere(server.services().system);
  expect((await a.recall("standup")).items).toMatchObject([{ text: "Standup is at 9:30", flags: [] }]);
});

test("rules for other files do not replace each other", async () => {
  const { lead } = await server.newTeam();
  await lead.write("The line limit is 100", { kind: "rule" });
  expect((await lead.write("The line limit is 79", { kind: "rule", anchors: ["*.py"] })).reasons).toEqual([]);
});

test.each([
  ["Ana is away next week", "America/Los_Angeles", "2024-06-03T07:00:00.000Z"],
  ["小王这周休假", "Asia/Shanghai", "2024-05-26T16:00:00.000Z"],
  ["Deploys go out every Friday", "UTC", null],
])("%s gets its expiry when written", async (text, timeZone, expiresAt) => {
  const { a } = await server.newTeam();
  const { id } = await a.write(text, { ...PRIVATE, timeZone, observedAt: "2024-05-24T12:00:00Z" });
  expect(await a.get(`/memories/${id}`)).toMatchObject({
    expiresAt,
    status: expiresAt ? "expired" : "active",
  });
});
