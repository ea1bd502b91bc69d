import { describe, expect, test, vi } from "vitest";
import { useServer } from "../testing/harness";
import { claim, idsOf, statusesOf } from "../testing/shorthand";

const server = useServer();
const FACT = "Deploys run on Tuesdays";
const EDITED = "Deploys run on Thursdays";
const editor = (value: string, rest = {}) =>
  [`Ana's editor is ${value}`, { ...claim(value), ...rest }] as const;

describe("a proposal", () => {
  test("reaches its author flagged, and others only once approved", async () => {
    const { a, b, lead } = await server.newTeam();
    const { id, proposalId } = await a.write(FACT);

    expect((await a.recall("deploys")).items).toMatchObject([{ id, flags: ["pending"] }]);
    expect(await b.recalled("deploys")).toEqual([]);
    expect((await b.get("/memories?status=pending")).items).toEqual([]);
    expect((await b.post("/brief", { task: "deploys" })).text).toBe("");
    expect((await b.send("GET", `/memories/${id}`)).status).toBe(404);
    expect((await a.send("POST", `/proposals/${proposalId}/approve`)).status).toBe(403);

    await lead.post(`/proposals/${proposalId}/approve`);
    expect((await b.recall("deploys")).items).toMatchObject([{ id, flags: [] }]);
    expect((await lead.get("/proposals")).items).toEqual([]);
  });

  test.each(["rule", "profile"])("of a %s waits even under a trust grant, served to nobody", async (kind) => {
    const { a, lead, teamStoreId: storeId } = await server.newTeam();
    await lead.trpc.stores.setGrant({ storeId, grantee: { agentId: a.id }, access: "write" });
    const { id, outcome, proposalId } = await a.write(FACT, { kind });

    expect(outcome).toBe("pending");
    expect(await a.recalled("deploys")).toEqual([]);
    expect((await a.post("/brief", { task: "deploys" })).text).toBe("");
    expect((await a.get("/memories?status=pending")).items).toEqual([]);
    expect((await a.send("GET", `/memories/${id}`)).status).toBe(404);

    await lead.post(`/proposals/${proposalId}/reject`, { reason: "Not a rule" });
    expect((await a.get(`/memories/${id}`)).review.reason).toBe("Not a rule");
  });

  test.each(["approve", "reject"])(
    "decided by two leads at once (approve, %s) gives 200 and 409",
    async (verb) => {
      const { a, lead, newPerson } = await server.newTeam();
      const second = await newPerson("lead");
      const { id, proposalId } = await a.write(FACT);
      const answers = await Promise.all([
        lead.send("POST", `/proposals/${proposalId}/approve`),
        second.send("POST", `/proposals/${proposalId}/${verb}`),
      ]);

      expect(statusesOf(answers)).toEqual([200, 409]);
      expect((await lead.trpc.team.audit({ targetId: id })).total).toBe(2);
    },
  );

  test("once rejected, tells its author why and cannot be repeated", async () => {
    const { a, b, lead } = await server.newTeam();
    const { id, proposalId } = await a.write(FACT);
    await lead.post(`/proposals/${proposalId}/reject`, { reason: "They moved to Thursday" });

    expect(await a.get(`/memories/${id}`)).toMatchObject({
      status: "rejected",
      review: { reason: "They moved to Thursday" },
    });
    expect(await a.recalled("deploys")).toEqual([]);
    expect(await a.write(FACT)).toMatchObject({
      outcome: "refused",
      reasons: [{ message: expect.stringContaining("They moved to Thursday") }],
    });
    expect((await b.write(FACT)).outcome).toBe("pending");
  });

  test("gets 409 once edited, and the edit is decided in its place", async () => {
    const { a, b, lead } = await server.newTeam();
    const { id, proposalId } = await a.write(FACT);
    const { versionId } = await a.get(`/memories/${id}`);
    const edit = await lead.trpc.memories.edit({ id, versionId, text: EDITED, approve: false });

    expect((await lead.send("POST", `/proposals/${proposalId}/approve`)).status).toBe(409);
    expect(await b.recalled("deploys")).toEqual([]);
    await lead.post(`/proposals/${edit.proposalId}/approve`);
    expect(await b.recalled("deploys")).toEqual([EDITED]);
  });

  test("can be edited and approved in one step, once", async () => {
    const { a, b, lead } = await server.newTeam();
    const { id } = await a.write(FACT);
    const edit = { id, versionId: (await a.get(`/memories/${id}`)).versionId, text: EDITED };
    await lead.trpc.memories.edit(edit);

    expect((await b.recall("deploys")).items).toMatchObject([{ text: EDITED, confidence: 0.98 }]);
    expect(await b.recalled("Tuesdays")).toEqual([]);
    await expect(lead.trpc.memories.edit(edit)).rejects.toMatchObject({ code: "CONFLICT" });
  });

  test("gets 409 when the value it would replace has changed, until that is acknowledged", async () => {
    const { a, b, lead, share } = await server.newTeam();
    await share(...editor("Vim"));
    const [first, second] = [await a.write(...editor("Emacs")), await b.write(...editor("Zed"))];
    await lead.post(`/proposals/${first.proposalId}/approve`);

    expect((await lead.send("POST", `/proposals/${second.proposalId}/approve`)).status).toBe(409);
    const { current, currentHasChanged } = await lead.trpc.proposals.inspect({ id: second.proposalId });
    expect([current?.id, currentHasChanged]).toEqual([first.id, true]);
    await lead.post(`/proposals/${second.proposalId}/approve`, { replaces: current?.versionId });
    expect(await a.recalled("Ana editor")).toEqual(["Ana's editor is Zed"]);
  });

  test("with weaker evidence replaces the old value when approved, with no finding", async () => {
    const { b, lead, share } = await server.newTeam();
    await share(...editor("Vim", { evidence: "user_stated" }));
    await share(...editor("Emacs", { evidence: "inferred" }));

    expect((await b.recall("Ana editor")).items).toMatchObject([
      { text: "Ana's editor is Emacs", flags: [] },
    ]);
    expect((await lead.trpc.findings.browse({})).total).toBe(0);
  });

  test("closes when another agent's same statement is approved", async () => {
    const { a, b, lead } = await server.newTeam();
    const [first, second] = [await a.write(FACT), await b.write(FACT)];
    expect(second.outcome).toBe("pending");
    await lead.post(`/proposals/${first.proposalId}/approve`);

    expect((await lead.get("/proposals")).items).toEqual([]);
    expect(idsOf(await b.recall("deploys"))).toEqual([first.id]);
  });

  test.each([
    ["is only a fact, and it asks for a rule", { kind: "rule" }, claim("Vim")],
    ["is only history", {}, { ...claim("Vim"), observedAt: "2024-01-01" }],
    ["has expired", {}, { ...claim("Vim"), expiresAt: "2024-01-01" }],
    ["does not replace the old value", {}, {}],
  ])("stays open when the same statement, approved, %s", async (_, proposed, approved) => {
    const { b, lead, share } = await server.newTeam();
    await share(...editor("Emacs", { observedAt: "2024-06-01" }));
    const { proposalId } = await b.write(...editor("Vim", proposed));
    await share("Ana's editor is Vim", approved);

    expect(idsOf(await lead.get("/proposals"))).toEqual([proposalId]);
  });
});

describe("a person", () => {
  test("writes as approved only where they could approve", async () => {
    const { lead, newPerson } = await server.newTeam();
    const [member, viewer] = [await newPerson("member"), await newPerson("viewer")];

    expect((await viewer.send("POST", "/memories", { text: FACT })).status).toBe(403);
    expect((await member.write(FACT)).outcome).toBe("pending");
    expect((await lead.write(EDITED, { kind: "rule" })).outcome).toBe("stored");
    expect((await lead.write("Sure, I'll check that first from now on")).outcome).toBe("refused");
  });

  test.each([
    ["approve", EDITED],
    ["reject", FACT],
  ])("who may not approve edits by proposal (%s)", async (verb, served) => {
    const { b, lead, share, newPerson } = await server.newTeam();
    const member = await newPerson("member");
    const { id } = await share(FACT);
    const { versionId } = await member.get(`/memories/${id}`);
    const { proposalId } = await member.trpc.memories.edit({ id, versionId, text: EDITED });

    expect(await b.recalled("deploys")).toEqual([FACT]);
    expect(JSON.stringify(await (await newPerson("viewer")).trpc.memories.inspect({ id }))).not.toContain(
      EDITED,
    );
    expect((await member.send("POST", `/proposals/${proposalId}/approve`)).status).toBe(403);
    await lead.post(`/proposals/${proposalId}/${verb}`);
    expect(await b.recalled("deploys")).toEqual([served]);
  });

  test("archives and restores, unless another value has taken the place", async () => {
    const { b, lead, share } = await server.newTeam();
    const { id } = await share(...editor("Vim"));
    await lead.trpc.memories.archive({ id });
    expect(await b.recalled("Ana editor")).toEqual([]);
    await expect(lead.trpc.memories.confirm({ id })).rejects.toMatchObject({ code: "CONFLICT" });

    await lead.trpc.memories.restore({ id });
    expect(idsOf(await b.recall("Ana editor"))).toEqual([id]);

    await lead.trpc.memories.archive({ id });
    await share(...editor("Emacs"));
    await expect(lead.trpc.memories.restore({ id })).rejects.toMatchObject({ code: "CONFLICT" });
  });
});

describe("a conflict", () => {
  async function conflict() {
    const { a, lead } = await server.newTeam();
    const vim = await a.write(...editor("Vim", { store: "private", evidence: "user_stated" }));
    const emacs = await a.write(...editor("Emacs", { store: "private", evidence: "inferred" }));
    expect((await a.recall("Ana editor")).items).toMatchObject([{ id: vim.id, flags: ["conflict"] }]);
    const expectSettledFor = async (value: string) => {
      expect((await a.recall("Ana editor")).items).toMatchObject([
        { text: `Ana's editor is ${value}`, flags: [] },
      ]);
      expect((await lead.trpc.findings.browse({})).total).toBe(0);
    };
    return { a, lead, expectSettledFor, ids: { Vim: vim.id, Emacs: emacs.id } };
  }

  test.each([
    ["confirm", "Vim", "Vim"],
    ["confirm", "Emacs", "Emacs"],
    ["archive", "Vim", "Emacs"],
    ["archive", "Emacs", "Vim"],
  ] as const)("is settled by %s on %s, for %s", async (action, side, winner) => {
    const { lead, ids, expectSettledFor } = await conflict();
    await lead.trpc.memories[action]({ id: ids[side] });
    await expectSettledFor(winner);
  });

  test("is settled by better evidence for the weaker side", async () => {
    const { a, expectSettledFor } = await conflict();
    await a.write(...editor("Emacs", { store: "private", evidence: "user_stated" }));
    await expectSettledFor("Emacs");
  });

  test.each([
    ["is about something else", { text: "Bo prefers Vim", ...claim("Vim", "Bo") }],
    ["agrees", { text: "Ana's editor is Emacs", ...claim("Emacs") }],
  ])("is settled when the stronger side, edited, %s", async (_, content) => {
    const { lead, ids, expectSettledFor } = await conflict();
    const { versionId } = await lead.get(`/memories/${ids.Vim}`);
    await lead.trpc.memories.edit({ id: ids.Vim, versionId, ...content });
    await expectSettledFor("Emacs");
  });
});

describe("the record", () => {
  test("shows in a trace what the agent saw, whatever was edited since", async () => {
    const { b, lead, share } = await server.newTeam();
    const { id } = await share(FACT);
    const { traceId } = await b.recall("deploys");
    await lead.trpc.memories.edit({
      id,
      versionId: (await lead.get(`/memories/${id}`)).versionId,
      text: EDITED,
    });

    expect((await lead.get(`/traces/${traceId}`)).items).toMatchObject([{ id, text: FACT }]);
    expect((await lead.trpc.memories.inspect({ id })).versions).toMatchObject([
      { text: EDITED },
      { text: FACT },
    ]);
  });

  test("cannot be rewritten, even in SQL", async () => {
    const { id } = await (await server.newTeam()).share(FACT);
    const db = server.db();
    await expect(
      db.$executeRaw`UPDATE memory_version SET text = 'x' WHERE "memoryId" = ${id}`,
    ).rejects.toThrow("immutable");
    await expect(
      db.$executeRaw`UPDATE audit_event SET action = 'x' WHERE "targetId" = ${id}`,
    ).rejects.toThrow("immutable");
  });

  test("says who did what, on which trigger", async () => {
    const { a, lead, share } = await server.newTeam();
    const { id } = await share(FACT, { trigger: "stop-hook" });
    await lead.trpc.memories.archive({ id });

    expect((await lead.trpc.team.audit({ targetId: id, order: "asc" })).items).toMatchObject([
      { action: "write.pending", actor: { id: a.id }, trigger: "stop-hook" },
      { action: "proposal.approved", actor: { id: lead.id } },
      { action: "memory.archived", actor: { id: lead.id } },
    ]);
  });

  test("commits with the change, or neither does", async () => {
    const { a, lead } = await server.newTeam();
    const { proposalId } = await a.write(FACT);
    const before = await server.dump();
    const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    await server.db().$executeRaw`ALTER TABLE audit_event ADD CONSTRAINT broken CHECK (false) NOT VALID`;

    const answers = [
      await a.send("POST", "/memories", { text: EDITED, store: "private" }),
      await lead.send("POST", `/proposals/${proposalId}/approve`),
    ];
    await server.db().$executeRaw`ALTER TABLE audit_event DROP CONSTRAINT broken`;
    log.mockRestore();

    expect(statusesOf(answers)).toEqual([500, 500]);
    expect(JSON.stringify(answers)).not.toContain("audit_event");
    expect(await server.dump()).toEqual(before);
  });
});

test("edit and approve gets 409 when what it would replace has changed meanwhile", async () => {
  const { lead, a, share } = await server.newTeam();
  const city = (value: string) => ({ entity: "Jon", attribute: "city", value });
  const proposed = await a.write("Jon lives in Porto", { ...city("Porto"), observedAt: "2020-01-01" });
  const current = await share("Jon lives in Graz", city("Graz"));
  const { versionId } = await lead.get(`/memories/${proposed.id}`);
  const edit = { id: proposed.id, versionId, text: "Jon lived in Porto", ...city("Porto") };

  await expect(lead.trpc.memories.edit(edit)).rejects.toMatchObject({ code: "CONFLICT" });
  const replaces = (await lead.get(`/memories/${current.id}`)).versionId;
  expect(await lead.trpc.memories.edit({ ...edit, replaces })).toMatchObject({ outcome: "stored" });
});

test("what was archived after an agent read it does not come back as an echo", async () => {
  const { lead, b, share } = await server.newTeam();
  const { id } = await share("The nightly build runs on Jenkins");
  await b.recall("nightly build");
  await lead.trpc.memories.archive({ id });

  const echo = await b.write("The nightly build runs on Jenkins", { store: "private" });
  expect(echo).toMatchObject({ outcome: "refused", reasons: [{ code: "stale_echo", memoryId: id }] });
  const stated = await b.write("The nightly build runs on Jenkins", {
    store: "private",
    evidence: "user_stated",
  });
  expect(stated.outcome).toBe("stored");
});
