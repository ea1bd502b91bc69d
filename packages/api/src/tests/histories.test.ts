import fc from "fast-check";
import { expect, test } from "vitest";
import { useServer } from "../testing/harness";

// Random histories of a team, each played against the real engine.

const server = useServer();

const TOPICS = ["gateway", "ledger", "kiosk"];
const small = fc.nat(50);
const step = fc.record({
  act: fc.constantFrom(
    "value",
    "value",
    "value",
    "note",
    "note",
    "recall",
    "recall",
    "brief",
    "list",
    "get",
    "preview",
    "approve",
    "reject",
    "archive",
    "edit",
    "end",
  ),
  who: fc.nat(2),
  topic: fc.constantFrom(...TOPICS),
  pick: small,
  session: fc.constantFrom(undefined, "one", "two"),
  isPrivate: fc.boolean(),
  evidence: fc.constantFrom("observed", "observed", "inferred", "user_stated"),
});
const history = fc.array(step, { minLength: 15, maxLength: 30 });

/** Agent 0 is trusted. A step that the engine refuses is part of a history too. */
async function newWorld() {
  const { a, b, lead, teamId, teamStoreId } = await server.newTeam();
  await lead.trpc.stores.setGrant({ storeId: teamStoreId, grantee: { agentId: a.id }, access: "write" });
  const agents = [a, b, await lead.newAgent("c")];
  const ids: string[] = [(await a.write("The Acme gateway port is 1000")).id];
  let notes = 0;

  async function play(steps) {
    for (const { act, who, topic, pick, session: sessionId, isPrivate, evidence } of steps) {
      server.advanceDays(0.001);
      const agent = agents[who];
      const id = ids[pick % ids.length];
      const write = async (text: string, rest = {}) => {
        const { body } = await agent.send("POST", "/memories", {
          text,
          evidence,
          sessionId,
          store: isPrivate ? "private" : "team",
          ...rest,
        });
        if (body.id && !ids.includes(body.id)) ids.push(body.id);
      };
      const decide = async () =>
        lead.send("POST", `/proposals/${(await lead.get("/proposals")).items[0]?.id}/${act}`);
      const acts = {
        value: () => write(`The Acme ${topic} port is ${1_000 + pick}`),
        note: () => write(`Note ${notes++}: the Acme ${topic} needs watching`, { dependsOn: [id] }),
        recall: () => agent.recall(topic, { sessionId }),
        brief: () => agent.post("/brief", { task: topic, sessionId }),
        list: () => agent.get("/memories"),
        get: () => agent.send("GET", `/memories/${id}`),
        preview: () => lead.trpc.recall.preview({ agentId: agent.id, query: topic }),
        approve: decide,
        reject: decide,
        archive: () => lead.send("POST", `/memories/${id}/archive`),
        edit: async () => {
          const { versionId, status, text } = await lead.get(`/memories/${id}`);
          if (status === "active")
            await lead.trpc.memories.edit({ id, versionId, text: text.replace(/\d+/, `${2_000 + pick}`) });
        },
        end: () => agent.send("POST", `/sessions/${sessionId}/end`),
      };
      await acts[act]();
    }
  }

  /** By previews, which renew nothing and so leave the next reading as it would have been. */
  async function served(rest = {}) {
    const all = [];
    for (const agent of agents) {
      const { items } = await lead.trpc.recall.preview({
        agentId: agent.id,
        query: "Acme",
        limit: 200,
        maxTokens: 100_000,
        ...rest,
      });
      all.push(
        items
          .map(({ versionId, text, flags, confidence, warning }) => ({
            versionId,
            text,
            flags,
            confidence,
            warning,
          }))
          .sort((x, y) => x.versionId.localeCompare(y.versionId)),
      );
    }
    return all;
  }
  return { lead, agents, ids, teamId, teamStoreId, play, served };
}

const RUNS = process.env.PROPERTY_RUNS ? {} : { numRuns: 12 };
const check = (property) => fc.assert(property, { ...RUNS, endOnFailure: true });
const sorted = (ids: string[]) => [...new Set(ids)].sort();
const idsIn = (items: { id: string }[]) => items.map((item) => item.id).sort();

test("exposure equals a brute-force reading of the traces", { timeout: 900_000 }, async () => {
  let exposed = 0;
  await check(
    fc.asyncProperty(history, async (steps) => {
      const { lead, ids, teamId, play } = await newWorld();
      await play(steps);
      const traces = [];
      for (const { id } of await server.db().trace.findMany({ where: { teamId } }))
        traces.push(await lead.get(`/traces/${id}`));
      const links = await server.db().dependency.findMany({ where: { memory: { teamId } } });
      const below = (id: string) =>
        links
          .filter((link) => link.sourceId === id)
          .flatMap((link) => [link.memoryId, ...below(link.memoryId)]);

      for (const id of ids) {
        const serving = traces.filter(
          (trace) => trace.door !== "playground" && trace.items.some((item) => item.id === id),
        );
        const exposure = await lead.get(`/memories/${id}/exposure`);
        expect([exposure.traces, exposure.agents, exposure.sessions, exposure.derived].map(idsIn)).toEqual([
          idsIn(serving),
          sorted(serving.map((trace) => trace.agentId)),
          sorted(serving.flatMap((trace) => trace.sessionId ?? [])),
          sorted(below(id)),
        ]);
        exposed += serving.length;
      }
    }),
  );
  expect(exposed).toBeGreaterThan(20);
});

test("containing and then undoing restores what recall serves", { timeout: 900_000 }, async () => {
  let changed = 0;
  await check(
    fc.asyncProperty(history, small, async (steps, pick) => {
      const { lead, agents, ids, teamStoreId, play, served } = await newWorld();
      const start = server.now().getTime();
      await play(steps);
      const at = new Date((start + server.now().getTime()) / 2).toISOString();
      const memoryId = ids[pick % ids.length];
      const descendants = idsIn((await lead.get(`/memories/${memoryId}/exposure`)).derived).slice(pick % 2);
      const observe = async () => [
        await served(),
        await served({ asOf: at }),
        (await lead.get("/proposals")).items.map((one) => one.id),
      ];
      const before = await observe();

      for (const plan of [
        { action: "quarantine", memoryId, descendants },
        { action: "revert", memoryId },
        { action: "correct", memoryId, text: "The Acme gateway port is 9999" },
        { action: "sweep", writer: { agentId: agents[pick % 3].id }, from: pick % 2 ? at : undefined },
        { action: "rollback", storeId: teamStoreId, at },
      ] as const) {
        const { id, changes } = await lead.trpc.containments.carryOut({ plan });
        const contained = await observe();
        for (const { memory } of changes.filter(({ to }) => to === "quarantined"))
          expect(JSON.stringify(contained)).not.toContain(memory.versionId);
        if (JSON.stringify(contained) !== JSON.stringify(before)) changed++;
        expect((await lead.post(`/containments/${id}/undo`)).kept).toBe(0);
        expect([plan.action, await observe()]).toEqual([plan.action, before]);
      }
    }),
  );
  expect(changed).toBeGreaterThan(20);
});

test("rolling a store back has it serve what it did then", { timeout: 900_000 }, async () => {
  await check(
    fc.asyncProperty(history, history, async (earlier, later) => {
      const { lead, teamStoreId: storeId, play, served } = await newWorld();
      const admitted = async () =>
        (await served({ stores: ["team"] })).map((items) =>
          items.filter(({ flags }) => !flags.includes("pending")).map(({ text }) => text),
        );
      await play(earlier);
      const [then, at] = [await admitted(), server.now().toISOString()];
      await play(later);
      await lead.trpc.containments.carryOut({ plan: { action: "rollback", storeId, at } });
      expect(await admitted()).toEqual(then);
    }),
  );
});
