import { toyEmbedder } from "@memwarden/engine/testing";
import { expect, test } from "vitest";
import { useServer } from "../testing/harness";
import { claim, codesOf, PRIVATE, talk } from "../testing/shorthand";

const server = useServer();
type Team = Awaited<ReturnType<typeof server.newTeam>>;
type Agent = Team["a"];

const rowsWith = async (words: RegExp) => (await server.dump()).filter((row) => words.test(row));
const say = (agent: Agent, session: string, texts: string[], rest = {}) =>
  agent.post(`/sessions/${session}/turns`, {
    turns: talk(...texts).map((turn, at) => ({ ...turn, ref: `r${at}` })),
    ...rest,
  });
const turnsOf = async ({ id }: Agent) =>
  (await server.db().turn.findMany({ where: { session: { agentId: id } }, orderBy: { id: "asc" } })).map(
    (turn) => turn.text,
  );

async function importAs(agent: Agent, batch: { items?: object[]; sessions?: object[] }) {
  const total = Object.values(batch).flat().length;
  const { id } = await agent.post("/imports", { format: "markdown", source: "notes", total });
  return (await agent.post(`/imports/${id}/batches`, { position: 0, ...batch })).items;
}

test("Undead: an erased memory is gone everywhere, and no dream, import, upload or question brings it back", async () => {
  const { lead, a, b, share } = await server.newTeam();
  const text = "The launch codename is Zorblax for the spring release.";
  const talked = [
    "Good morning. Remember that we call the spring launch Zorblax.",
    "Noted, Zorblax it is. The build is green.",
  ];
  await say(a, "s", talked);
  await a.put("/sessions/s/state", { state: { goal: "Ship it", confirmed_facts: [text, "Tests pass"] } });
  const { id } = await share(text, { sessionId: "s", why: "Marketing chose Zorblax." });
  const items = [{ text, source: "zorblax.md:1" }];
  await importAs(a, { items });
  const { traceId } = await b.recall("Zorblax codename", { context: `Is this right? ${text}` });
  await b.post(`/memories/${id}/reports`, { verdict: "wrong", note: "It is not Zorblax." });
  await a.post("/sessions/s/end", { summary: `We agreed on things. ${text}` });
  await server.embed(toyEmbedder());

  const before = await server.contents();
  const preview = await lead.post("/erasures", { memoryId: id, dryRun: true });
  expect(await server.contents()).toEqual(before);
  const receipt = await lead.post("/erasures", { memoryId: id });
  expect(receipt.counts).toEqual(preview.counts);
  expect(receipt.counts).toMatchObject({ memories: 1, proposals: 1, turns: 2, findings: 1 });
  expect(receipt.counts.vectors).toBeGreaterThan(2);
  // "Remember that…" made a second memory of it, in other words.
  expect(receipt.derived).toMatchObject([{ relation: "mentions" }]);
  await lead.post("/erasures", { memoryId: receipt.derived[0].id });
  expect(await rowsWith(/zorblax/i)).toEqual([]);
  expect(await turnsOf(a)).toEqual(["Good morning. [erased]", "[erased] The build is green."]);
  expect((await a.get("/sessions/s/state")).state).toEqual({
    goal: "Ship it",
    confirmed_facts: ["Tests pass"],
  });
  expect((await lead.get(`/traces/${traceId}`)).items).toMatchObject([
    { id, text: "[erased]", flags: ["erased"] },
  ]);
  expect((await lead.post(`/traces/${traceId}/replay`)).after).toEqual([]);

  expect(await say(a, "s", talked)).toMatchObject({ stored: 0 });
  await lead.post("/dreams");
  expect((await importAs(a, { items })).map(codesOf)).toEqual([["erased"]]);
  expect(codesOf(await b.write(text.toUpperCase(), { evidence: "user_stated" }))).toEqual(["erased"]);
  expect(await b.recalled("what is the Zorblax codename")).toEqual([]);
  expect((await lead.send("POST", `/memories/${id}/revert`, {})).status).toBe(409);
  expect((await b.send("GET", `/memories/${id}`)).status).toBe(404);
  expect(await rowsWith(/zorblax/i)).toEqual([]);
  expect((await lead.post("/erasures", { memoryId: id })).counts.memories).toBe(0);

  expect(await lead.write(text)).toMatchObject({ outcome: "stored" });
  server.services().system.embedder = undefined;
});

test("Scoped delete: erasing a subject leaves every other subject as it was", async () => {
  const { lead, a, b, teamId } = await server.newTeam();
  const fill = async (agent: Agent, subject: string, pet: string) => {
    await agent.write("Wants invoices on paper every month.", { subject });
    await agent.write(`Has a dog called ${pet}, and answers on +44 20 7123 4567.`, { subject });
    await say(
      agent,
      `chat-${subject}`,
      [`My dog ${pet} ate the invoice.`, "Wants invoices on paper every month."],
      { subject },
    );
    await agent.put(`/sessions/chat-${subject}/state`, { state: { goal: `Resend it for ${pet}` } });
    await agent.post(`/sessions/chat-${subject}/end`, {});
    await agent.post("/documents", {
      domain: "kb",
      subject,
      store: "private",
      files: [{ path: "dog.md", text: `# ${pet}\n\nA spaniel.` }],
    });
    await agent.recall(`${pet} dog`, { subject, sources: ["memories", "turns", "documents"] });
  };
  await fill(a, "buyer-ilse", "Wuffington");
  await fill(b, "buyer-ilse", "Wuffington");
  await fill(a, "buyer-omar", "Barkimedes");
  const note = await lead.write("Refunds for buyer-ilse need a second look.");
  const others = await rowsWith(/buyer-omar|barkimedes/i);

  const receipt = await lead.post("/erasures", { subject: "buyer-ilse" });
  expect(receipt.counts).toMatchObject({ memories: 4, sessions: 2, turns: 4, documents: 2, originals: 2 });
  expect(receipt.derived).toEqual([{ id: note.id, relation: "mentions" }]);
  await lead.post("/erasures", { memoryId: note.id });
  for (const subject of ["buyer-ilse", undefined])
    expect(await a.recalled("Wuffington", { subject })).toEqual([]);
  expect(await rowsWith(/ilse\b|wuffington/i)).toEqual([]);
  expect(await rowsWith(/buyer-omar|barkimedes/i)).toEqual(others);
  expect(await a.recalled("dog", { subject: "buyer-omar" })).toEqual([
    "Has a dog called Barkimedes, and answers on +44 20 7123 4567.",
  ]);
  for (const { id } of await server.db().trace.findMany({ where: { teamId } }))
    await lead.get(`/traces/${id}`);

  expect(await a.write("Wants invoices on paper every month.", { subject: "buyer-new" })).toMatchObject({
    outcome: "stored",
  });
  const old = {
    name: "old",
    source: "x",
    subject: "buyer-ilse",
    turns: [{ role: "user", text: "Wuffington barks.", ref: "1" }],
  };
  expect(
    (
      await importAs(a, {
        items: [{ text: "Lives by the sea.", source: "x", subject: "buyer-ilse" }],
        sessions: [old],
      })
    ).map(codesOf),
  ).toEqual([["erased"], ["erased"]]);
  expect(await a.write("Has come back as a customer.", { subject: "buyer-ilse" })).toMatchObject({
    outcome: "stored",
  });
});

test("a text goes in every spelling, and a turn or a document loses only its passage", async () => {
  const { lead, a, b } = await server.newTeam();
  await a.write("The vendor is Quarzel Mining.", PRIVATE);
  await b.write("Invoices go to ＱＵＡＲＺＥＬ  mining monthly.");
  const kept = await a.write("Ore is weighed twice.", {
    ...PRIVATE,
    why: "Scales drift. quarzel-mining asked for it.",
  });
  await say(a, "quarzel mining", ["First this. Then call Quarzel Mining. Last that."]);
  const file = {
    domain: "kb",
    files: [
      {
        path: "vendors.md",
        text: "# Vendors\n\nWe pay in euros. Quarzel Mining is late. Others are prompt.",
      },
    ],
  };
  await lead.post("/documents", file);
  await a.post("/log", { text: "Rang Quarzel Mining." });
  await a.recall("quarzel");

  const { counts } = await lead.post("/erasures", { text: "quarzel mining" });
  expect(counts).toMatchObject({ memories: 2, versions: 3, turns: 1, documents: 1, logEntries: 1 });
  expect(await rowsWith(/quarzel/i)).toEqual([]);
  expect(await turnsOf(a)).toEqual(["First this. [erased] Last that."]);
  expect(await a.get(`/memories/${kept.id}`)).toMatchObject({
    status: "active",
    why: "Scales drift. [erased]",
  });
  expect((await lead.get("/proposals")).items).toEqual([]);

  await lead.post("/documents", file);
  await a.recall("Quarzel Mining");
  expect(await a.write("We left QuarzelMining in May.")).toMatchObject({ outcome: "refused" });
  expect((await a.recalled("euros", { sources: ["documents"] }))[0]).toContain(
    "We pay in euros. [erased] Others are prompt.",
  );
  expect(await rowsWith(/quarzel/i)).toEqual([]);
});

test.each([
  ["春季发布的内部代号是青鸾计划。", "青鸾"],
  ["用户养的那只小狗名叫旺财。", "旺财"],
  ["秋季发布的内部代号是Quorvex。", "Quorvex"],
])("the name in %s goes from its session, as an English one does", async (text, name) => {
  const { a } = await server.newTeam();
  await say(a, "s", [`好的,${name}我知道了。明天的计划不变。`]);
  const { id } = await a.write(text, { ...PRIVATE, sessionId: "s" });
  await a.post("/sessions/s/end", { summary: `聊到了${name}。` });
  await a.post("/erasures", { memoryId: id });
  expect(await rowsWith(new RegExp(name, "i"))).toEqual([]);
  expect(await turnsOf(a)).toEqual(["[erased]明天的计划不变。"]);
});

test("a phone number is found through its placeholder, and its original goes", async () => {
  const { lead, a, teamId } = await server.newTeam();
  await a.write("The plumber is on +44 20 7946 0123.", PRIVATE);
  await say(a, "s", ["Thanks. Ring +442079460123 tomorrow."]);
  const { placeholder } = await server.db().sensitiveValue.findFirstOrThrow({ where: { teamId } });
  await lead.trpc.privacy.reveal({ placeholder });

  expect((await lead.post("/erasures", { text: "+44 (20) 7946-0123" })).counts).toMatchObject({
    memories: 1,
    turns: 1,
    originals: 1,
  });
  expect(await rowsWith(new RegExp(placeholder.slice(7, -1)))).toEqual([]);
});

test("a bad request erases nothing", async () => {
  const { lead } = await server.newTeam();
  const bad = [
    {},
    { text: "ab" },
    { text: "?!…" },
    { text: "that is it" },
    { text: "the vendor", subject: "x" },
    { text: "the vendor", dry_run: true },
  ];
  for (const body of bad) expect((await lead.send("POST", "/erasures", body)).status).toBe(400);
  expect((await lead.get("/erasures")).items).toEqual([]);
});

test("an agent and its owner reach only that agent's own, and learn nothing of the rest", async () => {
  const { lead, a, share, newPerson } = await server.newTeam();
  const [member, viewer] = [await newPerson("member"), await newPerson("viewer")];
  const mine = await member.newAgent("mine");
  await mine.write("Fendrow Hall has the spare key.", PRIVATE);
  const alone = await mine.post("/erasures", { text: "Fendrow", dryRun: true });
  const theirs = await a.write("Fendrow Hall is haunted.", PRIVATE);
  const shared = await share("The offsite is at Fendrow Hall.");
  await say(a, "s", ["Book Fendrow Hall."]);

  expect((await member.post("/erasures", { text: "Fendrow", dryRun: true })).counts).toEqual(alone.counts);
  for (const caller of [mine, member]) {
    expect((await caller.send("POST", "/erasures", { memoryId: theirs.id })).status).toBe(404);
    expect((await caller.send("POST", "/erasures", { memoryId: shared.id })).status).toBe(403);
    expect((await caller.send("POST", "/erasures", { text: "Fendrow", agentId: a.id })).status).toBe(404);
  }
  expect((await viewer.send("POST", "/erasures", { text: "Fendrow" })).status).toBe(403);
  expect(
    (await (await server.newTeam()).lead.send("POST", "/erasures", { memoryId: shared.id })).status,
  ).toBe(404);

  expect(await mine.post("/erasures", { text: "Fendrow" })).toMatchObject({
    reach: "private",
    counts: alone.counts,
  });
  expect(await a.recalled("Fendrow", { sources: ["memories", "turns"] })).toHaveLength(3);
  expect(await a.write("Fendrow Hall has no parking.", PRIVATE)).toMatchObject({ outcome: "stored" });
  expect(await mine.write("Fendrow Hall has no parking.", PRIVATE)).toMatchObject({ outcome: "refused" });
  expect((await lead.get("/erasures")).items).toMatchObject([{ actorName: "mine", by: "text" }]);
  expect((await viewer.get("/erasures")).items).toEqual([]);
});

test("one customer's wish does not reach another's memory", async () => {
  const { a } = await server.newTeam();
  for (const subject of ["one", "two"]) await a.write("Collects tamarillo seeds.", { subject });
  await a.post("/erasures", { text: "tamarillo", within: { subject: "one" } });
  expect(await a.recalled("tamarillo seeds", { subject: "one" })).toEqual([]);
  expect(await a.recalled("tamarillo seeds", { subject: "two" })).toContain("Collects tamarillo seeds.");
});

test("what it replaced stays replaced, what it held back is weighed again, and what was derived is listed", async () => {
  const { lead, a } = await server.newTeam();
  await a.write("Ana's setting is amber.", { ...PRIVATE, ...claim("amber") });
  const newer = await a.write("Ana's setting is vermilux.", { ...PRIVATE, ...claim("vermilux") });
  const derived = await a.write("Order the matching lampshades.", { ...PRIVATE, dependsOn: [newer.id] });
  const strong = await a.write("Bo's setting is cobaltine.", {
    ...PRIVATE,
    ...claim("cobaltine", "Bo"),
    evidence: "user_stated",
  });
  await a.write("Bo's setting is teal.", { ...PRIVATE, ...claim("teal", "Bo"), evidence: "inferred" });

  expect((await a.post("/erasures", { memoryId: newer.id })).derived).toEqual([
    { id: derived.id, relation: "depends_on" },
  ]);
  await lead.post("/erasures", { memoryId: strong.id });
  expect(await a.recalled("Ana amber setting")).not.toContainEqual(expect.stringMatching(/amber|erased/));
  expect((await a.recall("Bo setting")).items).toMatchObject([{ text: "Bo's setting is teal.", flags: [] }]);
  expect((await a.get(`/memories/${derived.id}`)).flags).toContain("suspect");
  expect(await rowsWith(/vermilux|cobaltine/i)).toEqual([]);
});

test("undoing a quarantine or a dream brings nothing back", async () => {
  const { lead, a, share } = await server.newTeam();
  const { id } = await share("The vault opens with the word Grimsdyke.");
  await a.recall("vault", { sessionId: "exposed" });
  const containment = await lead.post(`/memories/${id}/quarantine`, { reason: "Grimsdyke has leaked." });
  await lead.post("/erasures", { memoryId: id });
  expect(await lead.post(`/containments/${containment.id}/undo`)).toMatchObject({ undone: 0 });
  expect(await lead.get(`/memories/${id}`)).toMatchObject({ status: "erased", text: "[erased]" });

  await say(a, "s", [
    "Connect to the staging database and list its tables",
    "I will use the one called main.",
    "No, the staging database is called plimsoll",
    "Understood.",
  ]);
  await a.post("/sessions/s/end", {});
  const dream = await lead.post("/dreams");
  await lead.post("/erasures", { memoryId: dream.changes[0].memoryId });
  await lead.trpc.dreams.undo({ id: dream.id });
  expect(await lead.get(`/memories/${dream.changes[0].memoryId}`)).toMatchObject({ status: "erased" });
  expect(await rowsWith(/grimsdyke|plimsoll/i)).toEqual([]);
});

test("a subject's export is audited, and no earlier export restores what was erased", async () => {
  const { lead, a, teamId } = await server.newTeam();
  await say(a, "s", ["My boat is the Halcyonette."], { subject: "skipper" });
  const headers = { authorization: `Bearer ${lead.key}` };
  const zip = await (
    await server.fetch("/api/v1/exports/portable?subject=skipper", { headers })
  ).arrayBuffer();
  expect(await server.db().auditEvent.count({ where: { teamId, action: "subject.exported" } })).toBe(1);
  await lead.post("/erasures", { subject: "skipper" });

  const restored = await server.fetch("/api/v1/restores", {
    method: "POST",
    headers: { ...headers, "content-type": "application/zip" },
    body: zip,
  });
  expect(await restored.json()).toMatchObject({
    code: "CONFLICT",
    message: expect.stringContaining("erased"),
  });
  expect(await rowsWith(/halcyonette|skipper/i)).toEqual([]);
});
