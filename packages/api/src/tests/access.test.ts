import { describe, expect, test } from "vitest";
import { useServer } from "../testing/harness";
import { claim, codesOf, idsOf } from "../testing/shorthand";

const server = useServer();
const FACT = "Deploys run on Tuesdays";
const FORBIDDEN = { code: "FORBIDDEN" };
const NOT_FOUND = { code: "NOT_FOUND" };

describe("what a caller may not read", () => {
  test("leaves no hint in an agent's scores, traces, brief or warnings", async () => {
    const { a, b, lead } = await server.newTeam();
    await lead.write(FACT, { kind: "history" });
    const observe = async () => {
      const { items, traceId } = await b.recall("deploys Tuesdays Mondays", {
        sources: ["memories", "turns"],
      });
      const { terms, searched, dropped } = await lead.get(`/traces/${traceId}`);
      return { items, terms, searched, dropped, brief: (await b.post("/brief")).text };
    };
    const before = await observe();

    const hidden = "Deploys stop on Mondays";
    await lead.trpc.stores.create({ name: "board", description: "", defaultAccess: null });
    await lead.write(hidden, { store: "board", ...claim("Mondays") });
    await a.write(hidden, claim("Mondays"));
    await a.write("Deploys pause on Mondays", { store: "private", ...claim("pause") });
    await a.post("/sessions/s/turns", { turns: [{ role: "user", text: hidden }] });
    await b.write(hidden, { subject: "another" });

    expect(await observe()).toEqual(before);
    expect(await b.write(hidden, { store: "private", ...claim("never") })).toMatchObject({
      outcome: "stored",
      reasons: [],
    });
    expect(codesOf(await b.write("Deploys pause on Mondays", claim("pause")))).toEqual(["needs_approval"]);
    const [real, invented] = [
      await b.send("POST", "/memories", { text: FACT, store: "board" }),
      await b.send("POST", "/memories", { text: FACT, store: "bored" }),
    ];
    expect(JSON.stringify(real).replace("board", "bored")).toBe(JSON.stringify(invented));
  });

  test.each(["member", "viewer"] as const)("leaves no hint on a %s's dashboard", async (role) => {
    const { a, newPerson } = await server.newTeam();
    const { trpc } = await newPerson(role);
    const observe = async () => [
      await trpc.team.workspace(),
      await trpc.team.overview({}),
      await trpc.findings.browse({}),
      await trpc.team.audit({}),
      await trpc.memories.browse({}),
      await trpc.proposals.browse({}),
      await trpc.sessions.browse({}),
      await trpc.traces.browse({}),
      await trpc.decay.spread(),
      await trpc.decay.browse({}),
      await trpc.stores.list(),
    ];
    const before = await observe();
    await a.write(FACT, { sessionId: "s" });
    await a.write("Ana's editor is Vim", { store: "private", ...claim("Vim") });
    await a.write("Ana's editor is Zed", { store: "private", ...claim("Zed"), evidence: "inferred" });
    await a.recall("editor");

    expect(await observe()).toEqual(before);
  });

  test.each(["another team's lead", "a member"])("is missing to %s, by any id", async (who) => {
    const { a, lead, newPerson } = await server.newTeam();
    const stranger = who === "a member" ? await newPerson("member") : (await server.newTeam()).lead;
    const agent = await stranger.newAgent("c");
    const { id, proposalId } = await a.write(FACT, { sessionId: "s" });
    const { traceId } = await a.recall("deploys");
    const { sessionId, versionId } = {
      ...(await lead.get(`/traces/${(await a.post("/brief", { sessionId: "s" })).traceId}`)),
      ...(await lead.get(`/memories/${id}`)),
    };
    const { keys, store } = await lead.trpc.agents.inspect({ id: a.id });
    const { trpc } = stranger;

    expect(await agent.send("GET", `/memories/${id}`)).toEqual(await agent.send("GET", "/memories/mem_none"));
    expect((await agent.send("POST", "/memories", { text: FACT, dependsOn: [id] })).status).toBe(404);
    expect((await agent.send("POST", "/recall", { query: FACT, stores: [store?.id] })).status).toBe(404);
    for (const attempt of [
      () => trpc.memories.get({ id }),
      () => trpc.memories.inspect({ id }),
      () => trpc.memories.edit({ id, versionId, text: "Deploys run daily" }),
      () => trpc.memories.archive({ id }),
      () => trpc.memories.write({ text: FACT, store: store?.id }),
      () => trpc.proposals.inspect({ id: proposalId }),
      () => trpc.proposals.approve({ id: proposalId }),
      () => trpc.traces.get({ id: traceId }),
      () => trpc.sessions.get({ id: sessionId }),
      () => trpc.sessions.timeline({ id: sessionId }),
      () => trpc.agents.inspect({ id: a.id }),
      () => trpc.agents.createKey({ id: a.id }),
      () => trpc.agents.revokeKey({ id: keys[0]?.id ?? "" }),
      () => trpc.recall.preview({ agentId: a.id, query: FACT }),
    ]) {
      await expect(attempt(), String(attempt)).rejects.toMatchObject(NOT_FOUND);
    }
  });

  test("cannot be configured from another team", async () => {
    const [ours, theirs] = [await server.newTeam(), await server.newTeam()];
    const { stores, agents, members } = ours.lead.trpc;
    for (const attempt of [
      () =>
        stores.setGrant({ storeId: theirs.teamStoreId, grantee: { agentId: ours.a.id }, access: "write" }),
      () =>
        stores.setGrant({ storeId: ours.teamStoreId, grantee: { agentId: theirs.a.id }, access: "write" }),
      () => stores.setReviewer({ storeId: ours.teamStoreId, userId: theirs.lead.id, reviews: true }),
      () => agents.configure({ id: theirs.a.id, frozen: true }),
      () => members.setRole({ userId: theirs.lead.id, role: null }),
    ]) {
      await expect(attempt(), String(attempt)).rejects.toMatchObject(NOT_FOUND);
    }
  });
});

describe("keys and tokens", () => {
  test("a revoked key stops, and the agent's other key still finds its memory", async () => {
    const { a, lead } = await server.newTeam();
    await a.write(FACT, { store: "private" });
    const { id, key } = await lead.trpc.agents.createKey({ id: a.id, tool: "cursor" });
    expect(await server.as(key).recalled("deploys")).toEqual([FACT]);
    await lead.trpc.agents.revokeKey({ id });

    expect(await server.as(key).send("GET", "/memories")).toMatchObject({
      status: 401,
      body: { message: expect.stringContaining("revoked") },
    });
    expect(await a.recalled("deploys")).toEqual([FACT]);
  });

  test("a frozen agent is refused until it is unfrozen", async () => {
    const { a, lead } = await server.newTeam();
    await lead.trpc.agents.configure({ id: a.id, frozen: true });
    expect(await a.send("POST", "/memories", { text: FACT })).toMatchObject({
      status: 403,
      body: { message: expect.stringContaining("frozen") },
    });
    await lead.trpc.agents.configure({ id: a.id, frozen: false });
    expect((await a.write(FACT)).outcome).toBe("pending");
  });

  test("a lead's token without the approve scope has no way to share", async () => {
    const { a, lead, teamStoreId: storeId } = await server.newTeam();
    const laptop = server.as(
      (await lead.trpc.tokens.create({ name: "laptop", scopes: ["read", "write"] })).token,
    );
    const { id, proposalId } = await a.write(FACT);
    const { versionId } = await lead.get(`/memories/${id}`);
    const { trpc } = laptop;

    for (const attempt of [
      () => trpc.proposals.approve({ id: proposalId }),
      () => trpc.memories.confirm({ id }),
      () => trpc.tokens.create({ name: "more", scopes: ["approve"] }),
      () => trpc.stores.setGrant({ storeId, grantee: { agentId: a.id }, access: "write" }),
      () => trpc.agents.configure({ id: a.id, roles: ["trusted"] }),
      () => trpc.members.invite({ role: "lead" }),
    ]) {
      await expect(attempt(), String(attempt)).rejects.toMatchObject(FORBIDDEN);
    }
    expect((await laptop.write("Invoices go out monthly")).outcome).toBe("pending");
    const edit = trpc.memories.edit({ id, versionId, text: "Deploys run daily" });
    await expect(edit).resolves.toMatchObject({ outcome: "pending" });
  });

  test("a lead's token without the approve scope only proposes to another person's agent", async () => {
    const { lead, newPerson } = await server.newTeam();
    const theirs = await (await newPerson("member")).newAgent("theirs");
    const { id: store } = await server.db().store.findFirstOrThrow({ where: { agentId: theirs.id } });
    const login = server.as(
      (await lead.trpc.tokens.create({ name: "login", scopes: ["read", "write"] })).token,
    );

    const { proposalId } = await login.write("Deploys go out on Fridays", { store });
    expect(await theirs.recalled("deploys")).toEqual([]);
    await lead.post(`/proposals/${proposalId}/approve`);
    expect(await theirs.recalled("deploys")).toEqual(["Deploys go out on Fridays"]);
  });

  test("a token expires, and so does any token that it made", async () => {
    const { lead } = await server.newTeam();
    const brief = server.as(
      (await lead.trpc.tokens.create({ name: "ci", scopes: ["read", "write"], expiresInDays: 1 })).token,
    );
    const child = server.as((await brief.trpc.tokens.create({ name: "child", scopes: ["read"] })).token);
    expect((await child.send("POST", "/memories", { text: FACT })).status).toBe(403);
    server.advanceDays(2);

    for (const client of [brief, child]) expect((await client.send("GET", "/memories")).status).toBe(401);
  });

  test("a token is revoked by its owner alone", async () => {
    const { lead, newPerson } = await server.newTeam();
    const { id, token } = await lead.trpc.tokens.create({ name: "ci", scopes: ["read"] });
    await expect((await newPerson("member")).trpc.tokens.revoke({ id })).rejects.toMatchObject(NOT_FOUND);
    await lead.trpc.tokens.revoke({ id });
    expect((await server.as(token).send("GET", "/memories")).status).toBe(401);
  });
});

describe("roles and grants", () => {
  test("an agent's own grant overrides its role's, which overrides the store's default", async () => {
    const { a, b, lead } = await server.newTeam();
    const { id: storeId } = await lead.trpc.stores.create({
      name: "ops",
      description: "",
      defaultAccess: null,
    });
    const write = (text: string) => a.send("POST", "/memories", { text, store: "ops" });
    expect((await write(FACT)).status).toBe(404);

    await lead.trpc.stores.setGrant({ storeId, grantee: { role: "sre" }, access: "write" });
    await lead.trpc.agents.configure({ id: a.id, roles: ["sre"] });
    expect((await write(FACT)).body.outcome).toBe("stored");
    expect(await b.recalled("deploys")).toEqual([]);

    await lead.trpc.stores.setGrant({ storeId, grantee: { agentId: a.id }, access: "read" });
    expect((await write("Invoices go out monthly")).status).toBe(403);
    await lead.trpc.stores.update({ id: storeId, description: "", defaultAccess: "read" });
    expect(await b.recalled("deploys")).toEqual([FACT]);
  });

  test("a member decides only in the store that they review, and on their own agent's profile", async () => {
    const { a, lead, newPerson } = await server.newTeam();
    const member = await newPerson("member");
    const own = await member.newAgent("c");
    const { id: storeId } = await lead.trpc.stores.create({
      name: "ops",
      description: "",
      defaultAccess: "propose",
    });
    await lead.trpc.stores.setReviewer({ storeId, userId: member.id, reviews: true });
    const approve = async ({ proposalId }: { proposalId: string }) =>
      (await member.send("POST", `/proposals/${proposalId}/approve`)).status;

    expect(await approve(await a.write(FACT, { store: "ops" }))).toBe(200);
    expect(await approve(await own.write("The user is a designer", { kind: "profile" }))).toBe(200);
    expect(await approve(await own.write("Invoices go out monthly"))).toBe(403);
    expect(await approve(await a.write("Refunds take five days"))).toBe(404);
    await expect(member.trpc.members.setRole({ userId: member.id, role: "lead" })).rejects.toMatchObject(
      FORBIDDEN,
    );
  });

  test("a viewer reads shared memory and changes nothing", async () => {
    const { share, newPerson } = await server.newTeam();
    const { id } = await share(FACT);
    const viewer = await newPerson("viewer");

    expect(idsOf(await viewer.get("/memories"))).toEqual([id]);
    await expect(viewer.trpc.memories.archive({ id })).rejects.toMatchObject(FORBIDDEN);
    await expect(viewer.trpc.agents.create({ name: "c" })).rejects.toMatchObject(FORBIDDEN);
  });

  test("removing a person stops their token and their agents, and the last lead stays", async () => {
    const { lead, newPerson } = await server.newTeam();
    const member = await newPerson("member");
    const agent = await member.newAgent("c");
    await lead.trpc.members.setRole({ userId: member.id, role: null });

    expect((await member.send("GET", "/memories")).status).toBe(401);
    expect((await agent.send("GET", "/memories")).status).toBe(403);
    await expect(lead.trpc.members.setRole({ userId: lead.id, role: "member" })).rejects.toMatchObject({
      code: "CONFLICT",
    });
  });

  test("each way for a lead to read private things is logged where their owner sees it", async () => {
    const { lead, newPerson } = await server.newTeam();
    const member = await newPerson("member");
    const agent = await member.newAgent("c");
    const { id } = await agent.write(FACT, { store: "private" });
    const { traceId } = await agent.recall("deploys", { sessionId: "s" });
    const { sessionId } = await member.get(`/traces/${traceId}`);
    const logged = async () =>
      (await member.trpc.team.audit({ action: "private.read", actorId: lead.id })).total;

    for (const read of [
      () => lead.get("/memories"),
      () => lead.get(`/memories/${id}`),
      () => lead.get(`/traces/${traceId}`),
      () => lead.trpc.memories.browse({}),
      () => lead.trpc.memories.inspect({ id }),
      () => lead.trpc.decay.browse({}),
      () => lead.trpc.sessions.browse({}),
      () => lead.trpc.sessions.timeline({ id: sessionId }),
      () => lead.trpc.traces.browse({}),
      () => lead.trpc.team.audit({ targetId: id }),
      () => lead.trpc.recall.preview({ agentId: agent.id, query: "deploys" }),
    ]) {
      server.advanceDays(1);
      const before = await logged();
      await read();
      expect(await logged(), String(read)).toBeGreaterThan(before);
    }
    await expect(lead.trpc.agents.createKey({ id: agent.id })).rejects.toMatchObject(FORBIDDEN);
  });
});
