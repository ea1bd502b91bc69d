import { rewriteDueSummaries } from "@memwarden/engine";
import { toyEmbedder } from "@memwarden/engine/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { allTextOf, archivesOn, withFacts } from "../testing/archives";
import { folderOf, note } from "../testing/folder";
import { useServer } from "../testing/harness";
import { codesOf, PRIVATE, talk } from "../testing/shorthand";
import { procedure, router } from "../trpc";

const server = useServer();

const PHONE = "+1 415 867 2301";
const OTHER_PHONE = "+1 415 867 2302";
const EMAIL = "noor.haddad@fastmail.com";
const CARD = "4539 1488 0343 6467";
const SECRET = "Zq8vT3xLw9Rk";
const ALL = `phone ${PHONE}, email ${EMAIL}, card ${CARD}, DB_PASSWORD=${SECRET}`;
const ANY_OF_THEM = /867[ -]?2301|haddad|0343 ?6467|Zq8vT3xLw9Rk/i;
const MASKED_PHONE = /\[phone:\w{12}\]/;
const CALL = `Noor takes delivery calls on ${PHONE}.`;

const leaks = async () => (await server.dump()).filter((row) => ANY_OF_THEM.test(row));
const originalsOf = (teamId: string) => server.db().sensitiveValue.count({ where: { teamId } });
const placeholderIn = (text: string) => MASKED_PHONE.exec(text)?.[0] ?? "";
const send = (key: string, path: string, body: unknown, headers = {}) =>
  server.fetch(path, {
    method: "POST",
    headers: {
      authorization: `Bearer ${key}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      ...headers,
    },
    body: JSON.stringify(body),
  });

test("no door leaves a phone, an email, a card or a secret in any table, or sends one to a model", async () => {
  const { a, b, lead, teamStoreId } = await server.newTeam();
  const { system } = server.services();
  const sentOut: string[] = [];
  const embedder = toyEmbedder();
  system.embedder = {
    ...embedder,
    embed: (texts, ...rest) =>
      sentOut.push(...texts) ? embedder.embed(texts, ...rest) : Promise.resolve([]),
  };
  system.model = async ({ prompt }) => {
    sentOut.push(prompt);
    return JSON.stringify({ summary: `The model says ${ALL}` });
  };
  const session = `/sessions/${encodeURIComponent(PHONE)}`;
  const scope = { subject: EMAIL };
  const fields = {
    why: ALL,
    howToApply: ALL,
    description: ALL,
    heading: ALL,
    source: ALL,
    model: ALL,
    trigger: ALL,
  };
  const ok = async (answer: Promise<Response>) => expect((await answer).status).toBe(200);

  const own = await a.write(`Noor's details are ${ALL}`, {
    ...scope,
    ...fields,
    entity: EMAIL,
    attribute: "details",
    value: ALL,
  });
  const proposed = await a.post("/memories/batch", {
    items: [{ text: `The courier's desk has ${ALL}` }, { text: `Refunds above 900 euros go to ${ALL}` }],
  });
  const [approved, rejected] = proposed.items;
  await lead.post(`/proposals/${approved.proposalId}/approve`, { reason: ALL });
  await lead.post(`/proposals/${rejected.proposalId}/reject`, { reason: ALL });
  const { versionId } = await lead.get(`/memories/${approved.id}`);
  await lead.trpc.memories.edit({ id: approved.id, versionId, text: `The courier's night desk has ${ALL}` });
  await a.post(`/memories/${approved.id}/reports`, { verdict: "wrong", note: ALL });

  const turns = [
    { role: "user", text: `Remember that my details are ${ALL}`, speaker: EMAIL, ref: `<${EMAIL}>` },
  ];
  const retriable = { "Idempotency-Key": "k", "X-Memwarden-Trigger": ALL };
  await ok(send(a.key, `/api/v1${session}/turns`, { turns, ...scope }, retriable));
  await a.put(`${session}/state`, { state: { goal: ALL, failed_steps: [{ step: ALL, reason: ALL }] } });
  await ok(send(a.key, `/api/v1${session}/flush`, { summary: ALL }, { "Idempotency-Key": "l" }));
  server.advanceDays(1);
  await rewriteDueSummaries(system);
  expect((await a.get(`${session}/context`)).summary).toContain("The model says phone");
  expect(await leaks()).toEqual([]);
  await a.post(`${session}/end`, { summary: ALL });
  await a.post("/log", { text: ALL, ...scope });
  const { traceId } = await a.recall(ALL, {
    ...scope,
    context: ALL,
    entity: EMAIL,
    files: [EMAIL],
    sessionId: PHONE,
  });
  await a.post("/brief", { task: ALL, ...scope });
  await a.post("/verify", { query: ALL, ...scope });
  await a.get(`/memories?subject=${EMAIL}&entity=${EMAIL}`);

  const page = `<title>${ALL}</title><h1>${ALL}</h1><p>Call <b>+1 415</b> 867 2301 or <a href="mailto:${EMAIL}">write</a>.</p>`;
  const files = [
    { path: `${EMAIL}/notes.md`, text: `# ${ALL}\n\n${ALL}` },
    { path: "page.html", base64: Buffer.from(page).toString("base64") },
  ];
  expect((await a.post("/documents", { files })).items).toMatchObject([
    { outcome: "pending" },
    { outcome: "pending" },
  ]);
  await a.post("/skills", {
    name: "refunds",
    files: [{ path: "SKILL.md", text: `---\nname: refunds\ndescription: x\n---\n${ALL}` }],
  });
  const { id } = await b.post("/imports", { format: "markdown", source: ALL, total: 4, ...scope });
  await b.post(`/imports/${id}/batches`, {
    position: 0,
    items: [
      { text: `Noor gave ${ALL}`, source: ALL, fileName: EMAIL },
      { text: `Maybe it might be ${ALL}`, source: ALL },
    ],
    sessions: [{ name: EMAIL, source: ALL, turns }],
    documents: [{ domain: "notes", path: "n.md", text: ALL, source: ALL }],
  });

  await folderOf(b, scope).write(`${EMAIL}.md`, note("noor", "user", `Parcels go to ${ALL}`, ALL));
  await folderOf(b, scope).write("MEMORY.md", `# ${EMAIL}\n\nThe depot keeps ${ALL}\n`);
  const call = { name: "remember", arguments: { text: `The warehouse uses ${ALL}` } };
  await ok(
    send(
      b.key,
      "/api/mcp",
      { jsonrpc: "2.0", id: 1, method: "tools/call", params: call },
      { "X-Memwarden-Subject": PHONE },
    ),
  );
  await b.post("/coze/remember", { text: `Invoices carry ${ALL}`, ...scope });
  await b.post("/dify/turns", { sessionId: PHONE, user: ALL, assistant: ALL, ...scope });
  await b.post("/dify/retrieval", { knowledge_id: `subject=${encodeURIComponent(EMAIL)}`, query: ALL });

  await lead.trpc.investigations.start({ answer: ALL, traceId });
  await lead.trpc.pins.create({ agentId: a.id, query: ALL, ...scope, mustServe: [own.id], mustNotServe: [] });
  await lead.trpc.dreams.setInstructions({ id: teamStoreId, instructions: ALL });
  await lead.post("/dreams");
  await lead.post(`/memories/${approved.id}/quarantine`, { reason: ALL });
  await server.embed();
  Object.assign(system, { model: undefined, embedder: undefined });

  const archives = archivesOn(server);
  const exported = await archives.download(lead);
  expect(allTextOf(exported)).not.toMatch(ANY_OF_THEM);
  expect(allTextOf(await archives.download(a, `?subject=${EMAIL}`))).toContain(
    "Noor's details are phone [phone:",
  );
  const edited = await withFacts(exported, ({ versions, turns, sessions, chunks }) => {
    for (const row of [...versions, ...turns, ...chunks]) row.text += ` ${ALL}`;
    for (const row of sessions) row.subject = EMAIL;
  });
  const other = await server.newTeam();
  expect(await archives.restore(other.lead, edited)).toMatchObject({ status: 200 });
  expect(await originalsOf(other.teamId)).toBeGreaterThan(0);

  const failed = await a.send("POST", "/memories", { text: "Parcels ship daily.", store: EMAIL });
  expect(failed.body.message).toContain('No store "[email:');
  expect(await leaks()).toEqual([]);
  expect(sentOut.length).toBeGreaterThan(5);
  expect(sentOut.join()).not.toMatch(ANY_OF_THEM);
}, 120_000);

describe("a secret", () => {
  test("in a turn is stored nowhere, not even as the original of what looks like an email", async () => {
    const { a, teamId } = await server.newTeam();
    const said = [`export API_KEY=${SECRET}`, `postgres://app:${SECRET}@db.fastmail.com/shop`];
    await a.post("/sessions/s/turns", { turns: talk(...said) });
    await a.write("The shop's admin has a password.", {
      ...PRIVATE,
      attribute: "password",
      value: `${SECRET}@fastmail.com`,
    });
    expect([await leaks(), await originalsOf(teamId)]).toEqual([[], 0]);
  });

  test("beside a personal value is still dropped, and the writer is told of both", async () => {
    const { a } = await server.newTeam();
    const written = await a.write(`The shop's login: ${EMAIL} / ${SECRET}!`, PRIVATE);
    expect(codesOf(written)).toEqual(["secret", "masked"]);
    expect(await leaks()).toEqual([]);
  });
});

describe("a placeholder", () => {
  test("is one for every spelling, keeps two customers apart, and is found by a search for the number", async () => {
    const { a, b, lead, share } = await server.newTeam();
    const first = await share(`The customer at ${PHONE} wants morning deliveries.`);
    const second = await share(`The customer at ${OTHER_PHONE} wants morning deliveries.`);
    expect((await a.write("The customer at (415) 867-2301 wants morning deliveries.")).outcome).toBe(
      "duplicate",
    );
    expect((await lead.get("/memories")).items.map(({ status }: { status: string }) => status)).toEqual([
      "active",
      "active",
    ]);
    for (const query of ["415-867-2301", "+14158672301", "4158672301"]) {
      expect((await b.recall(query)).items).toMatchObject([
        { id: first.id, text: expect.stringMatching(MASKED_PHONE) },
      ]);
    }
    expect((await lead.trpc.memories.browse({ search: "(415) 867-2302" })).items).toMatchObject([
      { id: second.id },
    ]);
  });

  test("differs from team to team", async () => {
    const stored = async () => {
      const { a, lead } = await server.newTeam();
      return (await lead.get(`/memories/${(await a.write(CALL)).id}`)).text;
    };
    expect(await stored()).not.toBe(await stored());
  });

  test("gives way to a newer value of the same attribute", async () => {
    const { a } = await server.newTeam();
    await a.write(`Noor's phone is ${PHONE}.`, PRIVATE);
    await a.write(`Noor's phone is ${OTHER_PHONE}.`, PRIVATE);
    expect(await a.recalled("Noor's phone")).toEqual([`Noor's phone is ${OTHER_PHONE}.`]);
  });

  test("stands for a value whose cue is in another field, and for that number from then on", async () => {
    const { a, lead } = await server.newTeam();
    const claim = { entity: "Noor", attribute: "bank_account_number", value: 73019462 };
    const { id } = await a.write("Refunds for Noor go to 73019462.", { ...PRIVATE, ...claim });
    await a.post("/sessions/s/turns", { turns: talk("Is it 73019462 or order 55120983?") });
    expect(await a.recalled("73019462")).toEqual(["Refunds for Noor go to 73019462."]);
    expect((await lead.get(`/memories/${id}`)).value).toMatch(/^\[bank:/);
    const dump = (await server.dump()).join();
    expect([dump.includes("73019462"), dump.includes("55120983")]).toEqual([false, true]);
  });

  test("never makes valid input too long", async () => {
    const { a } = await server.newTeam();
    const filled = (length: number) =>
      "ann@uk.co, "
        .repeat(length)
        .slice(0, length - 1)
        .concat(".");
    const subject = filled(200);
    const { id } = await a.write(`Write to ${filled(9_991)}`, { subject, why: filled(2_000) });
    expect(await a.get(`/memories/${id}?subject=${encodeURIComponent(subject)}`)).toMatchObject({
      subject,
      why: filled(2_000),
    });
    expect((await folderOf(a).write("long.md", `Mail ${filled(9_990)}`)).outcome).not.toBe("refused");
    await a.post("/dify/recall", { query: filled(20_000), subject });
  });

  test("is not given to technical values, a project, or the team's own people", async () => {
    const { a, lead } = await server.newTeam();
    const text =
      "v2.3.1 of 2026-03-14 is 9fceb02d0ae598e95dc970b74767f19372d61af8 of git@host:org/repo, on 10.0.4.7:5432.";
    const project = "git@github.com:acme/web";
    const { id } = await a.write(text, { project });
    expect(await lead.get(`/memories/${id}`)).toMatchObject({ text, project });
    await lead.trpc.members.invite({ role: "member", note: "kim@fastmail.com" });
    expect(JSON.stringify(await lead.trpc.members.list())).toMatch(/@example\.com.*kim@fastmail\.com/);
  });
});

describe("an original", () => {
  test("returns to its sender under the same subject, in every kind of read", async () => {
    const { a } = await server.newTeam();
    const { id } = await a.write(CALL, { subject: EMAIL });
    await a.post(`/sessions/${EMAIL}/turns`, { turns: talk(`Ring ${OTHER_PHONE}`), subject: EMAIL });
    await a.put(`/sessions/${EMAIL}/state`, { state: { goal: `Refund card ${CARD}` } });

    expect((await a.recall("delivery calls", { subject: EMAIL.toUpperCase() })).text).toContain(CALL);
    expect(await a.recalled("delivery calls", { sessionId: EMAIL })).toEqual([CALL]);
    expect((await a.post("/brief", { task: "delivery calls", subject: EMAIL })).text).toContain(PHONE);
    expect((await a.get(`/memories?subject=${EMAIL}`)).items).toMatchObject([
      { id, text: CALL, subject: EMAIL },
    ]);
    expect((await a.get(`/sessions/${EMAIL}/state`)).state.goal).toContain(CARD);
    expect(JSON.stringify(await a.get(`/sessions/${EMAIL}/context`))).toContain(OTHER_PHONE);
    const { records } = await a.post("/dify/retrieval", {
      knowledge_id: `subject=${EMAIL}`,
      query: "delivery calls",
    });
    expect(records[0].content).toContain(CALL);
    expect(await a.recalled("delivery calls", { subject: "sam@fastmail.com" })).toEqual([]);
  });

  test("returns as a turn's speaker and in a document's citation", async () => {
    const { a } = await server.newTeam();
    await a.post("/sessions/chat/turns", { turns: [{ role: "user", speaker: EMAIL, text: "Hello" }] });
    expect((await a.get("/sessions/chat/context")).text).toContain(` · ${EMAIL}, user] Hello`);

    const passage = "Escalate whenever the pager stays silent.";
    await a.post("/documents", {
      ...PRIVATE,
      files: [{ path: "desk.md", text: `# Ask ${EMAIL}\n\n${passage}` }],
    });
    expect((await a.recall("pager", { sources: ["documents"] })).text).toContain(`desk.md › Ask ${EMAIL} · `);
  });

  test("is whole or left out where a line is cut short", async () => {
    const { a } = await server.newTeam();
    const start =
      "Deliveries for the harbour office go through the loading dock behind the bakery, and are announced to the porter";
    for (const length of [95, 105]) {
      const subject = `cut-${length}`;
      await a.write(`${start.slice(0, length)} via ${EMAIL} before noon on every working day`, { subject });
      const { text } = await a.post("/brief", { subject });
      const { content } = await folderOf(a, { subject }).open("MEMORY.md");
      for (const lines of [text, content]) {
        expect(lines).toContain("…");
        expect(lines).not.toMatch(/\[e/);
      }
    }
  });

  test("returns from a document, but never in an export", async () => {
    const { a } = await server.newTeam();
    await a.post("/documents", {
      ...PRIVATE,
      files: [{ path: "desk.md", text: `The desk answers on ${OTHER_PHONE}.` }],
    });
    expect(await a.recalled(OTHER_PHONE, { sources: ["documents"] })).toEqual([
      `The desk answers on ${OTHER_PHONE}.`,
    ]);
    await a.write(CALL, PRIVATE);
    const exported = JSON.stringify(await a.post("/exports/tools", { tool: "claude-code" }));
    expect(exported).toMatch(MASKED_PHONE);
    expect(exported).not.toContain(PHONE);
  });

  test("returns in a file, whose size and etag are the same in a listing, a read and a write", async () => {
    const { a, lead } = await server.newTeam();
    const folder = folderOf(a, { subject: EMAIL });
    const [path, written] = [`people/${EMAIL}.md`, note("noor", "user", CALL, `How to reach ${EMAIL}`)];
    const { file } = await folder.write(path, written);
    expect(file).toMatchObject({ path, content: written, size: Buffer.byteLength(written) });
    for (const entry of (await folder.list()).items) {
      const { content, ...read } = await folder.open(entry.path);
      expect([read, Buffer.byteLength(content)]).toEqual([entry, entry.size]);
    }
    expect((await folder.write(path, written, { base: file.etag })).outcome).toBe("unchanged");
    const index = await folder.open("MEMORY.md");
    expect(index.content).toContain(`[Noor](${path}) — How to reach ${EMAIL}`);
    expect(
      await folder.write("MEMORY.md", index.content.replace("Noor", EMAIL), { base: index.etag }),
    ).toMatchObject({
      outcome: "unchanged",
      reasons: [],
    });

    await a.write("Noor's depot number is (415) 867-2301 as well.", { subject: EMAIL });
    expect((await folder.open(path)).etag).not.toBe(file.etag);
    expect((await folder.replace(path, "takes", "likes")).outcome).toBe("stored");
    expect((await folder.move(path, "noor.md")).file.content).toContain(
      "likes delivery calls on (415) 867-2301",
    );
    expect(JSON.stringify(await lead.get("/memories"))).not.toMatch(ANY_OF_THEM);
  });

  test("follows a session that names its subject late", async () => {
    const { a } = await server.newTeam();
    await a.post("/sessions/s/turns", { turns: talk(`Ring me on ${PHONE}`) });
    await a.post("/sessions/s/turns", { turns: talk("I am Noor"), subject: "noor" });
    expect(JSON.stringify(await a.get("/sessions/s/context"))).toContain(PHONE);
  });

  test("is in a repeated answer, though not in the stored one", async () => {
    const { a } = await server.newTeam();
    await a.put("/sessions/s/state", { state: { goal: CALL }, subject: "noor" });
    const flush = async () =>
      (await send(a.key, "/api/v1/sessions/s/flush", {}, { "Idempotency-Key": "k" })).json();
    expect([await flush(), await flush()]).toMatchObject([
      { state: { goal: CALL } },
      { state: { goal: CALL } },
    ]);
    expect(await leaks()).toEqual([]);
  });

  test("is not gained by copying its placeholder, to another agent or to another subject", async () => {
    const { a, b, share } = await server.newTeam();
    await share(CALL);
    const placeholder = placeholderIn((await b.recalled("delivery calls"))[0]);
    const copy = `The spare parts hotline is ${placeholder}.`;
    await b.write(copy, PRIVATE);
    await a.write(copy, { subject: "sam" });
    expect(await b.recalled("spare parts hotline")).toEqual([copy]);
    expect(await a.recalled("spare parts hotline", { subject: "sam" })).toEqual([copy]);
    expect(await a.recalled("delivery calls")).toEqual([CALL]);
  });

  test("is neither kept nor earned by a query, a dry run, or a write that stores nothing", async () => {
    const { b, share, teamId } = await server.newTeam();
    await share(CALL);
    await b.recall(PHONE, { sessionId: "s" });
    await b.post("/brief", { task: `Ring ${OTHER_PHONE}` });
    await b.post("/imports/preview", { items: [{ text: `Sam's phone is ${PHONE}.`, source: "a.md" }] });
    expect((await b.write(CALL)).outcome).toBe("duplicate");
    expect((await b.send("POST", "/memories", { text: CALL, kind: "nonsense" })).status).toBe(400);
    expect(await originalsOf(teamId)).toBe(1);
    expect((await b.recalled("delivery calls"))[0]).toMatch(MASKED_PHONE);
  });

  test("of another agent's is not given away by the answer to a guess", async () => {
    const { a, b, lead, share } = await server.newTeam();
    await a.write("Noor's bank account number is 48207315.", PRIVATE);
    expect(codesOf(await b.write("The crate is stamped 48207315.", PRIVATE))).toEqual([]);
    expect((await lead.get(`/traces/${(await b.recall("48207315")).traceId}`)).query).toBe("48207315");

    const { id } = await share("The courier's bank account number is 60915827.");
    expect((await b.recall("60915827")).items).toMatchObject([{ id }]);
  });
});

test("a trust grant does not skip review for a masked value", async () => {
  const { a, lead, teamStoreId } = await server.newTeam();
  await lead.trpc.stores.setGrant({ storeId: teamStoreId, grantee: { agentId: a.id }, access: "write" });
  expect((await a.write("Parcels ship from Leeds.")).outcome).toBe("stored");
  expect(await a.write(CALL)).toMatchObject({
    outcome: "pending",
    reasons: [{ code: "masked", cue: "phone" }],
  });
  const { items } = await a.post("/documents", {
    files: [
      { path: "a.md", text: CALL },
      { path: "b.md", text: "Ship early." },
    ],
  });
  expect(items).toMatchObject([
    { outcome: "pending", reasons: [{ code: "masked" }, {}] },
    { outcome: "stored" },
  ]);
});

test("only a lead of its team reveals a value, and that is audited", async () => {
  const { a, lead, newPerson } = await server.newTeam();
  const placeholder = placeholderIn((await lead.get(`/memories/${(await a.write(CALL)).id}`)).text);
  const statusFor = async (caller: Pick<typeof a, "send">) =>
    (await caller.send("POST", "/reveals", { placeholder })).status;
  const outsiders = [a, await newPerson("member"), (await server.newTeam()).lead];
  expect(await Promise.all(outsiders.map(statusFor))).toEqual([403, 403, 404]);
  expect(await lead.post("/reveals", { placeholder })).toEqual({ type: "phone", value: PHONE });
  expect(await server.db().auditEvent.findMany({ where: { action: "value.revealed" } })).toMatchObject([
    { actorId: lead.id, detail: { placeholder } },
  ]);
});

test("an allowed value stays in clear in any spelling, until it is removed", async () => {
  const { a, lead } = await server.newTeam();
  const stored = async (text: string) => (await lead.get(`/memories/${(await a.write(text)).id}`)).text;
  await a.write("The desk wants invoices monthly.", { subject: "desk@fernhill.io" });
  const { id } = await lead.post("/allowed-values", { value: "+1 415 867 2300" });
  await lead.post("/allowed-values", { value: "@Fernhill.io" });
  expect((await lead.post("/allowed-values", { value: "(415) 867-2300" })).id).toBe(id);
  expect((await lead.send("POST", "/allowed-values", { value: "hello" })).status).toBe(400);
  expect((await a.send("POST", "/allowed-values", { value: PHONE })).status).toBe(403);

  expect(await stored(`Support is on 415-867-2300 and help@fernhill.io, never ${PHONE}.`)).toMatch(
    /^Support is on 415-867-2300 and help@fernhill\.io, never \[phone:/,
  );
  expect(await a.recalled("invoices", { subject: "desk@fernhill.io" })).toHaveLength(1);
  await lead.post(`/allowed-values/${id}/remove`);
  expect(await stored("Returns are booked by phone on 415-867-2300.")).toMatch(MASKED_PHONE);
  expect((await lead.get("/allowed-values")).items).toMatchObject([{ type: "domain" }]);
});

test("a procedure is masked even in a plain object within a router", async () => {
  const { a } = await server.newTeam();
  const inner = {
    say: procedure.input(z.object({ text: z.string() })).query(({ input }) => input.text.includes(PHONE)),
  };
  const headers = new Headers({ authorization: `Bearer ${a.key}` });
  const caller = router({ inner }).createCaller({ services: server.services(), headers, door: "api" });
  expect(await caller.inner.say({ text: CALL })).toBe(false);
});
