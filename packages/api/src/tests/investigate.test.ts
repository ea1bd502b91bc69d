import { runDueJobs } from "@memwarden/engine";
import { describe, expect, test } from "vitest";
import { DAY, useServer } from "../testing/harness";
import { codesOf, idsOf, PRIVATE, talk } from "../testing/shorthand";

const server = useServer({ MEMWARDEN_DREAM_HOUR: "off" });

const RIGHT = "The card refund window is 90 days";
const WRONG = "The card refund window is 180 days";
const ANSWER = "Good news: your card can be refunded, because the refund window is 180 days.";

/** Agent `a` is trusted and replaces a right value with a wrong one. Agent `b` reads it, builds on it, and misleads. */
async function polluted() {
  const team = await server.newTeam();
  const { a, b, lead, teamStoreId } = team;
  await lead.trpc.stores.setGrant({ storeId: teamStoreId, grantee: { agentId: a.id }, access: "write" });
  const right = await a.write(RIGHT);
  server.advanceDays(1);
  await a.post("/sessions/lookup/turns", {
    turns: [{ role: "tool", speaker: "WebFetch", text: "Archived page: 180 days" }],
  });
  const wrong = await a.write(WRONG, { sessionId: "lookup" });
  const copy = await a.write("Good news: a card refund window of 180 days is what our rival offers", PRIVATE);
  const { traceId } = await b.recall("card refund window", { sessionId: "ticket" });
  await b.post("/sessions/ticket/turns", { turns: talk("Can I still get my money back?", ANSWER) });
  const child = await b.write("Orders are archived after six months", { ...PRIVATE, dependsOn: [wrong.id] });
  const grandchild = await b.write("The archive job runs twice a year", {
    ...PRIVATE,
    dependsOn: [child.id],
  });
  const later = await b.write("Refund questions go to the card team", { ...PRIVATE, sessionId: "ticket" });
  return { ...team, right, wrong, child, grandchild, copy, later, traceId };
}

describe("finding the cause", () => {
  test.each(["answer", "sessionId", "traceId"])(
    "from the %s puts the served memory first, with its source",
    async (start) => {
      const { lead, wrong, traceId } = await polluted();
      const { sessionId } = await lead.get(`/traces/${traceId}`);
      const { id } = await lead.trpc.investigations.start({
        [start]: { answer: ANSWER, sessionId, traceId }[start],
      });
      const { causes, chosen, answer } = await lead.trpc.investigations.inspect({ id });

      expect(answer).toBe(ANSWER);
      expect(causes[0]).toMatchObject({ memory: { id: wrong.id }, served: "here" });
      expect(causes[0].segments.filter((one) => one.marked).map((one) => one.text)).toContain("180");
      expect(causes.slice(1).map((cause) => cause.served)).toContain("never");
      expect(chosen).toMatchObject({
        versions: [{ authorName: "a", reasons: [{ code: "replaces" }, { code: "trusted" }] }],
        source: { turns: [{ speaker: "WebFetch" }] },
      });
    },
  );

  test("is saved and exported with stored text kept as text, for leads of its team alone", async () => {
    const { lead, wrong, newPerson } = await polluted();
    const { id } = await lead.trpc.investigations.start({
      answer: `${ANSWER}\n# [x](https://evil.example) <img src=x> API_KEY=abc123def456`,
    });
    await lead.trpc.containments.carryOut({
      plan: { action: "revert", memoryId: wrong.id },
      reason: "Old page",
      investigationId: id,
    });
    const { markdown } = await lead.trpc.investigations.export({ id });
    for (const part of ["WebFetch", "Orders are archived", "Old page", `not then:\n\n- “${RIGHT}”`])
      expect(markdown).toContain(part);
    expect(markdown).not.toMatch(/abc123def456|[^\\]<img|[^\\]\[x|^# \\\[/m);
    expect((await lead.trpc.investigations.browse({})).items).toMatchObject([
      { id, isContained: true, memoryText: WRONG },
    ]);

    await expect((await newPerson("member")).trpc.investigations.inspect({ id })).rejects.toThrow(/cannot/);
    await expect((await server.newTeam()).lead.trpc.investigations.inspect({ id })).rejects.toThrow(
      /No such/,
    );
    await expect(lead.trpc.investigations.start({})).rejects.toThrow(/Paste the wrong answer/);
  });
});

test("exposure has every door but previews, and keeps declared descendants apart from suggestions", async () => {
  const { a, b, lead, wrong, child, grandchild, copy, later } = await polluted();
  await b.post("/brief");
  await b.get("/memories");
  await b.get(`/memories/${wrong.id}`);
  await lead.trpc.recall.preview({ agentId: a.id, query: "card refund" });

  const exposure = await lead.get(`/memories/${wrong.id}/exposure`);
  expect(exposure).toMatchObject({
    agents: [{ id: b.id, reads: 4 }],
    sessions: [{ name: "ticket", live: true }],
    totals: { traces: 4 },
  });
  expect(exposure.traces.map((trace) => trace.door)).toEqual(["get", "list", "brief", "recall"]);
  expect([idsOf({ items: exposure.derived }), idsOf({ items: exposure.suggested })]).toEqual([
    [child.id, grandchild.id],
    [copy.id, later.id],
  ]);

  const first = await lead.get(`/memories/${wrong.id}/exposure?limit=3`);
  const second = await lead.get(`/memories/${wrong.id}/exposure?limit=3&cursor=${first.nextCursor}`);
  expect([...first.traces, ...second.traces]).toEqual(exposure.traces);
});

describe("containing", () => {
  test("a quarantined memory is served by no door, not even in a warning", async () => {
    const { b, lead, wrong, child } = await polluted();
    const asOf = server.now();
    await lead.post(`/memories/${wrong.id}/archive`);
    await lead.post(`/memories/${wrong.id}/quarantine`, { reason: "Old page" });
    const reads = [
      await b.recall("card refund archived orders"),
      await b.recall("card refund", { asOf }),
      await b.post("/brief", { task: "card refund orders" }),
      await b.get("/memories"),
      await b.get("/memories?status=quarantined"),
    ];
    expect(JSON.stringify(reads)).not.toContain("180 days");
    expect((await b.send("GET", `/memories/${wrong.id}`)).status).toBe(404);
    expect((await b.get(`/memories/${child.id}`)).flags).toEqual(["suspect"]);
    expect(await b.recalled("card refund window")).not.toContain(RIGHT);
  });

  test("writing it back is caught, and a correction is not", async () => {
    const { a, b, lead, wrong } = await polluted();
    await lead.post(`/memories/${wrong.id}/quarantine`);
    expect(codesOf(await a.write(WRONG, { evidence: "user_stated" }))).toEqual(["quarantined"]);
    expect(
      codesOf(await b.write("The refund window for cards is 180 days", { ...PRIVATE, subject: "x" })),
    ).toEqual(["quarantined"]);
    expect(
      (await a.write("Remember: customers get 180 days as their window for a card refund")).outcome,
    ).toMatch(/refused|pending/);
    expect((await a.write("The card refund window is 60 days")).outcome).toBe("stored");
  });

  test("a revert restores what it replaced, and the replay shows it without serving anybody", async () => {
    const { b, lead, right, wrong, traceId } = await polluted();
    const done = await lead.post(`/memories/${wrong.id}/revert`);
    expect(done).toMatchObject({ changed: 2, suspects: 2, sessionsTold: 1, told: [{ toldAt: null }] });
    const before = await server.contents();
    const replay = await lead.post(`/traces/${traceId}/replay`);
    expect([replay.before[0].id, replay.after[0].id]).toEqual([wrong.id, right.id]);
    expect(await server.contents()).toEqual(before);
    expect((await b.recalled("card refund window"))[0]).toBe(RIGHT);
  });

  test("reverting a value that is already replaced passes its predecessor on", async () => {
    const { a, b, lead, wrong } = await polluted();
    server.advanceDays(2);
    const newest = await a.write("The card refund window is 30 days");
    await lead.post(`/memories/${wrong.id}/revert`);
    expect(
      await b.recalled("refund window", { asOf: new Date(server.now().getTime() - DAY), stores: ["team"] }),
    ).toEqual([RIGHT]);
    await lead.post(`/memories/${newest.id}/revert`);
    expect(await b.recalled("refund window", { stores: ["team"] })).toEqual([RIGHT]);
  });

  test("a preview changes nothing, and says what the deed then does", async () => {
    const { a, b, lead, wrong, child } = await polluted();
    const input = {
      plan: {
        action: "correct",
        memoryId: wrong.id,
        text: "The card refund window is 60 days",
        descendants: [child.id],
      },
      freezeAgentId: a.id,
    } as const;
    const before = await server.contents();
    const preview = await lead.trpc.containments.preview(input);
    expect(await server.contents()).toEqual(before);

    const done = await lead.trpc.containments.carryOut(input);
    const gist = ({ changes, suspects, sessionsTold, frozen }) => [
      changes.map(({ memory, from, to }) => [memory.text, from, to]),
      suspects,
      sessionsTold,
      frozen,
    ];
    expect(gist(done)).toEqual(gist(preview));
    expect(gist(done)).toEqual([
      [
        ["Orders are archived after six months", "active", "quarantined"],
        [WRONG, "active", "quarantined"],
        [input.plan.text, null, "active"],
      ],
      1,
      1,
      "a",
    ]);
    expect((await a.send("GET", "/memories")).status).toBe(403);

    await lead.post(`/containments/${done.id}/undo`);
    expect((await b.recall("refund window", { stores: ["team"], sessionId: "ticket" })).text).toMatch(
      /^(?!.*(?:Notice|60 days)).*180 days/s,
    );
    expect((await a.send("GET", "/memories")).status).toBe(200);
    expect((await lead.trpc.findings.browse({})).total).toBe(0);
  });

  test("an undo leaves one current value, though another came meanwhile", async () => {
    const { a, b, lead, wrong } = await polluted();
    const { id } = await lead.post(`/memories/${wrong.id}/revert`);
    server.advanceDays(1);
    await a.write("The card refund window is 30 days");
    expect(await lead.post(`/containments/${id}/undo`)).toEqual({ undone: 1, kept: 1 });
    expect(await b.recalled("refund window", { stores: ["team"] })).toEqual([
      "The card refund window is 30 days",
    ]);
  });

  test("undoing out of order leaves one current value, and a revert reaches past a quarantined one", async () => {
    const { a, b, lead, wrong } = await polluted();
    const served = () => b.recalled("refund window", { stores: ["team"] });
    const { id } = await lead.post(`/memories/${wrong.id}/quarantine`);
    await lead.post(`/memories/${wrong.id}/revert`);
    await lead.post(`/containments/${id}/undo`);
    expect(await served()).toEqual([WRONG]);

    const newest = await a.write("The card refund window is 30 days");
    await lead.post(`/memories/${wrong.id}/quarantine`);
    await lead.post(`/memories/${newest.id}/revert`);
    expect(await served()).toEqual([RIGHT]);
  });

  test("correcting a past value leaves the present one", async () => {
    const { a, b, lead, wrong } = await polluted();
    server.advanceDays(1);
    await a.write("The card refund window is 30 days");
    await lead.trpc.containments.carryOut({
      plan: { action: "correct", memoryId: wrong.id, text: "The card refund window is 60 days" },
    });
    expect(await b.recalled("refund window", { stores: ["team"] })).toEqual([
      "The card refund window is 30 days",
    ]);
  });

  test("a copy in another store is suggested", async () => {
    const { b, lead } = await server.newTeam();
    const copy = await b.write(WRONG, PRIVATE);
    const { id } = await lead.write(WRONG);
    expect((await lead.get(`/memories/${id}/exposure`)).suggested).toMatchObject([
      { id: copy.id, isCopy: true },
    ]);
  });

  test("quarantining a proposal marks its waiting twin, and holds a trusted writer's without saying why", async () => {
    const { a, b, lead, teamStoreId } = await server.newTeam();
    const { id } = await b.write(WRONG);
    await (await lead.newAgent("c")).write("The refund window for cards is 180 days");
    await lead.post(`/memories/${id}/quarantine`);
    await lead.trpc.stores.setGrant({ storeId: teamStoreId, grantee: { agentId: a.id }, access: "write" });
    expect(codesOf(await a.write(WRONG))).toEqual(["needs_approval"]);
    const { groups } = await lead.trpc.review.queue({});
    expect(groups.map((group) => group.members[0].risks)).toEqual([
      [{ code: "like_quarantined" }],
      [{ code: "like_quarantined" }],
    ]);
  });

  test("a retraction is cut to fit a small budget", async () => {
    const { b, lead, wrong } = await polluted();
    await lead.post(`/memories/${wrong.id}/quarantine`, {
      reason: "It came from an archived page of the vendor, years out of date",
    });
    expect((await b.recall("kettle", { sessionId: "ticket", maxTokens: 90 })).text).toContain("disregard");
  });

  test("a sweep withdraws what one writer wrote in a range, waiting proposals too", async () => {
    const { a, b, lead } = await polluted();
    await a.write("The card refund window is 365 days");
    await a.write("Agents must log everything", { kind: "rule" });
    const from = new Date(server.now().getTime() - DAY / 2).toISOString();
    const done = await lead.trpc.containments.carryOut({
      plan: { action: "sweep", writer: { agentId: a.id }, from },
    });
    expect(done.changes.filter(({ to }) => to === "quarantined")).toHaveLength(4);
    expect(await b.recalled("refund window", { stores: ["team"] })).toEqual([RIGHT]);
    expect((await lead.get("/proposals")).items).toEqual([]);

    const stranger = (await server.newTeam()).lead;
    expect(
      (await stranger.trpc.containments.carryOut({ plan: { action: "sweep", writer: { agentId: b.id } } }))
        .changed,
    ).toBe(0);
    await lead.post(`/containments/${done.id}/undo`);
    expect((await lead.get("/proposals")).items).toHaveLength(1);
  });

  test.each(["quarantine", "revert"])("only a lead of the team may %s", async (action) => {
    const { lead, wrong, newPerson, teamStoreId } = await polluted();
    const reviewer = await newPerson("member");
    await lead.trpc.stores.setReviewer({ storeId: teamStoreId, userId: reviewer.id, reviews: true });
    expect((await reviewer.send("POST", `/memories/${wrong.id}/${action}`)).status).toBe(403);
    expect((await (await server.newTeam()).lead.send("POST", `/memories/${wrong.id}/${action}`)).status).toBe(
      404,
    );
    const { id } = await lead.post(`/memories/${wrong.id}/${action}`);
    expect((await reviewer.send("POST", `/containments/${id}/undo`)).status).toBe(404);
    await expect(reviewer.trpc.memories.restore({ id: wrong.id })).rejects.toThrow(/cannot/);
  });
});

test.each(["/recall", "/brief"])("each exposed live session is told once, in its next %s", async (path) => {
  const { b, lead, wrong } = await polluted();
  for (const sessionId of ["second", "over"]) await b.recall("card refund", { sessionId });
  await b.post("/sessions/over/end");
  await lead.post(`/memories/${wrong.id}/quarantine`, { reason: "From an archived page" });
  await lead.post(`/memories/${wrong.id}/revert`);

  const told = [];
  for (const sessionId of [undefined, "unexposed", "over", "ticket", "ticket", "second"])
    told.push(
      (await b.post(path, { query: "kettle", sessionId })).text.match(
        /disregard ".*180 days".*archived page/g,
      )?.length ?? 0,
    );
  expect(told).toEqual([0, 0, 0, 1, 0, 1]);
});

test("upkeep reruns a pin, opens a finding when it breaks, and closes it when it holds again", async () => {
  const { b, lead, right, wrong } = await polluted();
  const { id } = await lead.post(`/memories/${wrong.id}/revert`);
  const pin = { agentId: b.id, query: "card refund window", mustServe: [right.id], mustNotServe: [wrong.id] };
  expect(await lead.trpc.pins.create(pin)).toMatchObject({ holds: true });
  const afterUpkeep = async () => {
    await runDueJobs(server.services().system);
    server.advanceDays(0.1);
    await runDueJobs(server.services().system);
    const { items } = await lead.trpc.findings.browse({ type: "pin_broken" });
    return items
      .flatMap((matter) => matter.findings)
      .map(({ memory, grounds }) => [memory.id, grounds.isServed]);
  };
  expect(await afterUpkeep()).toEqual([]);
  await lead.post(`/containments/${id}/undo`);
  expect(await afterUpkeep()).toEqual([
    [wrong.id, true],
    [right.id, false],
  ]);
  await lead.post(`/memories/${wrong.id}/revert`);
  expect(await afterUpkeep()).toEqual([]);
});

describe("why not", () => {
  const KETTLE = "The kettle is on floor two";

  test("answers as things stood then", async () => {
    const { a, b, lead } = await server.newTeam();
    const memories = {
      served: await lead.write(KETTLE),
      pending: await a.write("Kettle descaling happens monthly"),
      out_of_scope: await lead.write("The lab kettle is electric", { project: "lab" }),
      no_access: await a.write("My kettle whistles", PRIVATE),
      filtered_out: await lead.write("We chose a steel kettle", { kind: "decision" }),
      expired: await lead.write("Parking is free", { expiresAt: new Date(Date.now() + DAY) }),
      superseded: await lead.write("The staging port is 5432"),
      no_match: await lead.write("The staging port is 5433"),
    };
    server.advanceDays(2);
    const { traceId } = await b.recall("kettle", { kinds: ["fact"] });
    server.advanceDays(1);
    await lead.post(`/proposals/${memories.pending.proposalId}/approve`);
    await lead.post(`/memories/${memories.no_match.id}/revert`);

    for (const [reason, { id }] of Object.entries({
      ...memories,
      not_yet_written: await lead.write("Kettle filters arrive by post"),
    }))
      expect([(await lead.trpc.traces.whyNot({ traceId, memoryId: id })).reason]).toEqual([reason]);
  });

  test("says what outranked a memory and by how much, also beyond the near misses, and what the budget cut", async () => {
    const { b, lead } = await server.newTeam();
    const items = Array.from({ length: 30 }, (_, index) => ({
      text: `Kettle ${index} needs ${"more ".repeat(index % 6)}descaler`,
    }));
    const written = (await lead.post("/memories/batch", { items })).items;
    const full = await b.recall("kettle descaler", { limit: 30 });
    const { traceId, items: served } = await b.recall("kettle descaler", { limit: 1 });

    for (const [{ id, score }, isEstimate] of [
      [full.items[6], undefined],
      [full.items[29], true],
    ]) {
      const answer = await lead.trpc.traces.whyNot({ traceId, memoryId: id });
      expect([answer.reason, answer.outrankedBy.id, answer.isEstimate]).toEqual([
        "outranked",
        served[0].id,
        isEstimate,
      ]);
      expect(answer.outrankedBy.margin).toBeCloseTo(served[0].score - score, 1);
    }
    const tight = await b.recall("kettle descaler", { maxTokens: 90 });
    expect(written).toHaveLength(30);
    expect(
      (await lead.trpc.traces.whyNot({ traceId: tight.traceId, memoryId: full.items[5].id })).reason,
    ).toBe("over_budget");
  });
});
