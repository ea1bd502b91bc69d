import { expect, test } from "vitest";
import { useServer } from "../testing/harness";
import { claim } from "../testing/shorthand";

// These bite on a PostgreSQL server. The embedded database runs one transaction at a time.
const server = useServer();
const times = <T>(count: number, make: (n: number) => T): T[] =>
  Array.from({ length: count }, (_, n) => make(n));
const turns = (text: string, ref?: string) => [{ role: "user", text, ref }];

test("racing values leave one current, and a racing recall always gets one answer", async () => {
  const { a } = await server.newTeam();
  const write = (n: number) => a.write(`The rota lead is person${n}`, { store: "private", ...claim(`${n}`) });
  await write(99);
  let isWriting = true;
  const writes = Promise.all(
    times(3, async (lane) => {
      for (let n = 0; n < 15; n++) await write(lane * 15 + n);
    }),
  ).finally(() => {
    isWriting = false;
  });
  const counts = new Set<number>();
  const reads = times(3, async () => {
    while (isWriting) counts.add((await a.recalled("rota lead")).length);
  });
  await Promise.all([writes, ...reads]);

  expect([...counts]).toEqual([1]);
  expect((await a.get("/memories")).items).toHaveLength(1);
});

test("racing uploads to a new session store each turn once", async () => {
  const { a, lead } = await server.newTeam();
  await Promise.all(
    times(40, (n) => a.post("/sessions/s/turns", { turns: turns(`Step ${n % 20}`, `t${n % 20}`) })),
  );
  expect((await lead.trpc.sessions.browse({})).items).toMatchObject([{ turnCount: 20 }]);
});

test("of two scopes racing for a session, one gets 409", async () => {
  const { a } = await server.newTeam();
  const answers = await Promise.all(
    ["a", "b"].map((subject) => a.send("POST", "/sessions/s/turns", { subject, turns: turns("Hello") })),
  );
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);
});

test("two leads who demote each other at once leave one lead", async () => {
  const { lead, newPerson, teamId } = await server.newTeam();
  const second = await newPerson("lead");
  await Promise.allSettled([
    lead.trpc.members.setRole({ userId: second.id, role: "member" }),
    second.trpc.members.setRole({ userId: lead.id, role: "member" }),
  ]);
  expect(await server.db().membership.count({ where: { teamId, role: "lead" } })).toBe(1);
});

test("batches, uploads, decisions and reads that cross each other all succeed", async () => {
  const { a, b, lead } = await server.newTeam();
  for (let round = 0; round < 4; round++) {
    const sessions = times(6, (n) => `s${round}-${n}`);
    for (const id of sessions) await a.post(`/sessions/${id}/turns`, { turns: turns("The queue is slow") });
    const proposed = await a.post("/memories/batch", {
      items: times(4, (n) => ({
        text: `Queue ${n} has ${round + 10} workers`,
        ...claim(`${round}`, `queue ${n}`),
      })),
    });

    await Promise.all([
      a.post("/memories/batch", {
        items: sessions.map((sessionId) => ({
          text: "Drain the queue",
          kind: "task",
          sessionId,
          project: "web",
        })),
      }),
      ...sessions
        .toReversed()
        .flatMap((id) => [
          a.post(`/sessions/${id}/turns`, { turns: turns("The queue is empty") }),
          a.recall("queue workers", { sessionId: id, sources: ["memories", "turns"] }),
          b.post("/brief", { task: "queue workers" }),
        ]),
      ...proposed.items.map((item: { proposalId: string }) =>
        lead.post(`/proposals/${item.proposalId}/approve`),
      ),
    ]);
  }
  expect(await b.recalled("queue workers")).toHaveLength(4);
  expect(
    await a.recalled("queue", { sources: ["turns"], project: "web", limit: 200, maxTokens: 50_000 }),
  ).toHaveLength(72);
  expect(await a.recalled("queue", { sources: ["turns"] })).toEqual([]);
});
