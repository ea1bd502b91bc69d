import { STRENGTH_BANDS, TABLES } from "@memwarden/engine/vocabulary";
import { expect, test } from "vitest";
import { useServer } from "../testing/harness";
import { idsOf, PRIVATE } from "../testing/shorthand";

const server = useServer();

type Browse = (input: never) => Promise<{ items: { id: string }[]; total: number }>;

test("every table sorts both ways by each of its columns, pages and searches", async () => {
  const { a, b, lead, share, newPerson } = await server.newTeam();
  const { id } = await share("Deploys run on Tuesdays");
  await newPerson("member");
  for (const [n, agent] of [a, b].entries()) {
    await agent.recall("deploys", { sessionId: "s" });
    await a.write(["The wiki moved to Outline", "Refunds take five days"][n], {
      dependsOn: [id],
      kind: ["goal", "decision"][n],
    });
    await agent.post("/documents", {
      domain: "ops",
      store: "team",
      files: [{ path: `${n}.md`, text: `# Note ${n}\nText ${n}` }],
    });
    await lead.post("/dreams");
    await lead.post("/erasures", { subject: `buyer-${n}` });
    await lead.post("/imports", { format: "mem0", source: `file-${n}`, total: 1 });
    await lead.post(`/agents/${a.id}/keys`, { tool: "codex" });
    await lead.trpc.investigations.start({ answer: `We deploy on day ${n}` });
    await lead.trpc.members.invite({ role: "member" });
    await lead.trpc.tokens.create({ name: `token ${n}`, scopes: ["read"] });
    await lead.trpc.team.recordCsv({ rowIds: [id] });
  }
  await share("Invoices go out monthly");
  const api = lead.trpc;
  const tables: Record<keyof typeof TABLES, [Browse, object?]> = {
    agents: [api.agents.browse],
    audit: [api.team.audit],
    decay: [api.decay.browse],
    descendants: [api.investigations.descendants, { id, relation: "derived" }],
    documents: [api.documents.browse],
    dreams: [api.dreams.browse],
    erasures: [api.erasures.browse],
    exports: [api.team.exports, { memoryId: id }],
    imports: [api.imports.browse],
    investigations: [api.investigations.browse],
    invitations: [api.members.invitations],
    keys: [api.agents.keys, { id: a.id }],
    kinds: [api.team.kinds],
    members: [api.members.browse],
    memories: [api.memories.browse],
    readers: [api.investigations.readers, { id, by: "sessions" }],
    sessions: [api.sessions.browse],
    tokens: [api.tokens.browse],
    traces: [api.traces.browse],
    trackRecord: [api.agents.trackRecord, { id: a.id }],
    waitingDocuments: [api.documents.waiting],
  };
  for (const [name, { sorts }] of Object.entries(TABLES)) {
    const [browse, given] = tables[name as keyof typeof TABLES];
    const ask = (input: object) => browse({ ...given, pageSize: 100, ...input } as never);
    for (const sort of sorts) {
      const [up, down] = [
        idsOf(await ask({ sort, order: "asc" })),
        idsOf(await ask({ sort, order: "desc" })),
      ];
      expect(up.length, name).toBeGreaterThan(1);
      // Decay alone keeps its ties in one order.
      if (name === "decay") expect(down.toSorted()).toEqual(up.toSorted());
      else expect(down, `${name} by ${sort}`).toEqual(up.toReversed());
    }
    const all = idsOf(await ask({}));
    expect(await ask({ page: 2, pageSize: 1 }), name).toMatchObject({
      items: [{ id: all[1] }],
      total: all.length,
    });
    expect((await ask({ search: "nowhere" })).total, name).toBe(0);
    if (name !== "kinds" && name !== "trackRecord")
      expect(idsOf(await ask({ search: all[1] })), name).toEqual([all[1]]);
    await expect(ask({ sort: "hash" })).rejects.toThrow(/sort/);
  }
});

test("a column sorts by what it shows", async () => {
  const { a, b, lead } = await server.newTeam();
  const weak = (await b.write("apples are stocked in May", { ...PRIVATE, evidence: "inferred" })).id;
  const gone = (await a.write("Cranes are hired by the day", { ...PRIVATE, expiresAt: "2024-01-01" })).id;
  const firm = (await a.write("Bikes are parked indoors", { ...PRIVATE, evidence: "user_stated" })).id;
  const by = async (sort: "text" | "strength" | "status" | "authorName") =>
    idsOf(await lead.trpc.memories.browse({ sort, order: "asc" }));
  expect(await by("text")).toEqual([weak, firm, gone]);
  expect(await by("strength")).toEqual([weak, gone, firm]);
  expect(await by("status")).toEqual([weak, firm, gone]);
  expect(await by("authorName")).toEqual([gone, firm, weak]);

  for (const name of ["bot 10", "Bot 9"]) await lead.newAgent(name);
  const agents = await lead.trpc.agents.browse({ search: "BOT", sort: "name", order: "asc" });
  expect(agents.items.map(({ name }) => name)).toEqual(["Bot 9", "bot 10"]);
});

test("each bar of a chart counts the rows that it leads to", async () => {
  const { a, lead } = await server.newTeam();
  for (const text of ["Deploys run on Tuesdays", "Refunds take five days"]) {
    server.advanceDays(0.6);
    await a.write(text, { ...PRIVATE, kind: "history", evidence: "inferred" });
    await a.write(`${text} in Lyon`);
    await a.write("Thanks, sounds good!");
    await a.recall(text);
    await a.recall("zebras");
    await a.get("/memories");
  }
  await a.write("Ana prefers tabs", { kind: "preference" });
  const { team, traces, decay } = lead.trpc;
  for (const timeZone of ["Asia/Shanghai", "America/Los_Angeles"]) {
    const { activity } = await team.overview({ days: 3, timeZone });
    expect(activity.reduce((sum, day) => sum + day.turnedAway + day.empty, 0)).toBe(4);
    for (const { day, ...counts } of activity) {
      const [on, door] = [{ day, timeZone }, "recall_or_brief"] as const;
      expect({
        stored: (await team.audit({ ...on, action: "write.stored" })).total,
        proposed: (await team.audit({ ...on, action: "write.pending" })).total,
        turnedAway: (await team.audit({ ...on, action: "turned_away" })).total,
        served: (await traces.browse({ ...on, door, result: "served" })).total,
        empty: (await traces.browse({ ...on, door, result: "nothing" })).total,
      }).toEqual(counts);
    }
  }
  const { kinds } = await decay.spread();
  expect(kinds).toHaveLength(2);
  for (const { kind, ...counts } of kinds)
    for (const band of STRENGTH_BANDS) expect((await decay.browse({ kind, band })).total).toBe(counts[band]);
  for (const day of ["2026-02-30", "0000-01-01"]) await expect(team.audit({ day })).rejects.toThrow(/day/);
});

test("a CSV file is listed as a copy of the memories that its maker may see", async () => {
  const { a, lead, newPerson } = await server.newTeam();
  const member = await newPerson("member");
  const theirs = (await (await member.newAgent("c")).write("Ana prefers tabs", PRIVATE)).id;
  const leads = (await a.write("The vault is in Lyon", PRIVATE)).id;
  const copiesOf = async (id: string) => (await lead.get(`/memories/${id}/exposure`)).exports;

  await member.trpc.team.recordCsv({ rowIds: [leads, a.id] });
  expect((await lead.trpc.team.exports({})).total).toBe(0);
  await lead.trpc.team.recordCsv({ rowIds: idsOf(await lead.trpc.team.audit({ targetId: theirs })) });
  expect([await copiesOf(theirs), await copiesOf(leads)]).toMatchObject([[{ format: "csv" }], []]);
  expect((await member.trpc.team.audit({ action: "private.exported" })).total).toBe(1);
});

async function foundBy(person: ReturnType<typeof server.as>, search: string) {
  return Object.values(await person.trpc.team.find({ search })).flatMap((items) => idsOf({ items }));
}

test("the palette finds each kind of thing, by words in either language or by id", async () => {
  const { a, lead, share } = await server.newTeam();
  const english = (await share("Deploys run on Tuesdays")).id;
  const chinese = (await share("迁移必须附带回滚方案", { kind: "rule" })).id;
  const rejected = await a.write("The canteen deploys robots");
  await lead.post(`/proposals/${rejected.proposalId}/reject`);
  const masked = (await a.write("The courier's phone is +44 7911 123456", PRIVATE)).id;
  await a.write("The baker's phone is +44 7911 654321", PRIVATE);
  const { traceId } = await a.recall("where are herons kept");
  await a.post("/sessions/night-shift/turns", {
    turns: [{ role: "tool", text: "已检查发票 for the harbour" }],
  });
  const [session] = idsOf(await lead.trpc.sessions.browse({}));
  const agent = (await lead.newAgent("Quill")).id;

  const cases: Record<string, string[]> = {
    "tuesday deploying": [english],
    tuesd: [english],
    deploys: [english, rejected.id],
    回滚: [chinese],
    "+44 7911 123456": [masked],
    herons: [traceId],
    "night-shift": [session],
    harbour: [session],
    发票: [session],
    quil: [agent],
    "tuesdays zebras": [],
    "%": [],
    [`http://localhost/memories/${english}?tab=1`]: [english],
    [english.slice(-12)]: [english],
    ...Object.fromEntries([rejected.id, session, traceId, agent].map((id) => [id, [id]])),
  };
  for (const [search, ids] of Object.entries(cases)) expect(await foundBy(lead, search), search).toEqual(ids);
  await expect(foundBy(lead, " ")).rejects.toThrow("Give some words");
  await expect(foundBy(a, "deploys")).rejects.toMatchObject({ code: "FORBIDDEN" });
});

test("the palette shows nobody what they may not read, and logs a lead's reading", async () => {
  const { lead, share, newPerson } = await server.newTeam();
  const [owner, other, viewer] = [
    await newPerson("member"),
    await newPerson("member"),
    await newPerson("viewer"),
  ];
  const agent = await owner.newAgent("heron");
  const shared = (await share("Herons nest by the dock")).id;
  const own = (await agent.write("Ana feeds a heron at noon", PRIVATE)).id;
  const pending = (await agent.write("The heron logo is blue")).id;
  const { traceId } = await agent.recall("heron");
  await agent.post("/sessions/s/turns", { turns: [{ role: "tool", text: "Drew a heron" }] });
  const [session] = idsOf(await owner.trpc.sessions.browse({}));
  const hidden = [own, pending, session, traceId, agent.id];

  for (const stranger of [other, viewer]) {
    for (const search of ["heron", "hero"]) expect(await foundBy(stranger, search)).toEqual([shared]);
    for (const id of hidden) expect(await foundBy(stranger, id)).toEqual([]);
  }
  expect(await foundBy((await server.newTeam()).lead, "heron")).toEqual([]);
  for (const reader of [owner, lead])
    expect((await foundBy(reader, "heron")).sort()).toEqual([shared, ...hidden].sort());
  const { items } = await owner.trpc.team.audit({ action: "private.read" });
  expect(items.map(({ target }) => target?.id).sort()).toEqual([own, session, agent.id].sort());
});
