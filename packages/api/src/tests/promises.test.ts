import { connectMcp } from "@memwarden/mcp/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderOf, note } from "../testing/folder";
import { useServer } from "../testing/harness";
import { claim, PRIVATE, talk } from "../testing/shorthand";

// The promises of ARCHITECTURE.md, each held against every door. Details are tested beside each feature.

const server = useServer();
type Team = Awaited<ReturnType<typeof server.newTeam>>;
type Agent = Team["a"];

const FACT = "We decided to use pier 4471 for the ferry";
const ERASED = "We decided to use Quillomax for the launch";
const OTHER_PIER = "We decided to use pier 9902 for the ferry";

async function callTool({ key }: Agent, name: string, input: object) {
  const url = `${await server.url()}/api/mcp`;
  const mcp = await connectMcp({ url, headers: { authorization: `Bearer ${key}` } });
  onTestFinished(mcp.close);
  return mcp.attempt(name, input);
}

let names = 0;

/** Each offers a fact about the team's work as agent `a`. */
const WRITES: Record<string, (team: Team, text: string) => Promise<unknown>> = {
  api: ({ a }, text) => a.send("POST", "/memories", { text }),
  batch: ({ a }, text) => a.send("POST", "/memories/batch", { items: [{ text }] }),
  mcp: ({ a }, text) => callTool(a, "remember", { text, kind: "fact" }),
  file: ({ a }, text) =>
    a.send("POST", "/files/write", { path: `n${names++}.md`, content: note("Ferry", "project", text) }),
  async import({ a }, text) {
    const { id } = await a.post("/imports", { format: "markdown", source: "notes", total: 1 });
    const items = [{ text, source: `notes.md:${names++}`, store: "team" }];
    return a.send("POST", `/imports/${id}/batches`, { position: 0, items });
  },
  async dream({ a, lead }, text) {
    const session = `/sessions/s${names++}`;
    await a.post(`${session}/turns`, { turns: talk(text, "Understood.", "Book the tickets", "Booked.") });
    await a.post(`${session}/end`);
    return lead.send("POST", "/dreams");
  },
};

/** Each asks for what an agent knows of the ferry. */
const READS: Record<string, (agent: Agent, id: string) => Promise<unknown>> = {
  recall: (agent) => agent.recall("ferry pier"),
  brief: (agent) => agent.post("/brief", { task: "ferry pier" }),
  list: (agent) => agent.get("/memories"),
  get: (agent, id) => agent.send("GET", `/memories/${id}`),
  mcp: (agent) => callTool(agent, "recall", { query: "ferry pier" }),
  async files(agent) {
    const folder = folderOf(agent);
    return Promise.all((await folder.paths()).map(folder.read));
  },
};

/** The doors that show the agent these words. */
async function doorsShowing(words: string, agent: Agent, id: string) {
  const doors = [];
  for (const [door, read] of Object.entries(READS))
    if (JSON.stringify(await read(agent, id)).includes(words)) doors.push(door);
  return doors;
}

const memoriesOf = ({ teamId }: Team) =>
  server.db().memory.findMany({ where: { teamId }, include: { version: true }, orderBy: { id: "asc" } });

describe.each(Object.entries(WRITES))("by %s", (_, write) => {
  test("1. One gate: a memory is judged, and commits with its audit event or not at all", async () => {
    const team = await server.newTeam();
    await server.db().$executeRaw`
      ALTER TABLE audit_event ADD CONSTRAINT broken CHECK ("targetId" NOT LIKE 'mem\\_%') NOT VALID`;
    await write(team, "We decided to use Postgres for the timetable");
    await server.db().$executeRaw`ALTER TABLE audit_event DROP CONSTRAINT broken`;
    expect(await memoriesOf(team)).toEqual([]);

    await write(team, FACT);
    await write(team, FACT);
    const kept = (await memoriesOf(team)).filter(({ version }) => version.text === FACT);
    expect(kept).toHaveLength(1);
    expect((await team.lead.trpc.team.audit({ targetId: kept[0].id })).items).not.toEqual([]);
  });

  test("2. Nothing is shared unapproved, and no agent approves", async () => {
    const team = await server.newTeam();
    const { a, b, lead } = team;
    await write(team, FACT);
    const [{ id, memoryId }] = (await lead.get("/proposals")).items;
    for (const agent of [a, b])
      expect((await agent.send("POST", `/proposals/${id}/approve`)).status).toBe(403);
    expect(await doorsShowing("4471", b, memoryId)).toEqual([]);

    await lead.post(`/proposals/${id}/approve`);
    expect(await b.recalled("ferry pier")).toEqual([FACT]);
  });

  test("8. Repetition is not evidence", async () => {
    const team = await server.newTeam();
    await team.share(FACT);
    await team.a.recall("ferry pier");
    const standing = async () =>
      (await memoriesOf(team)).map(({ id, confidence, lastVerifiedAt }) => [id, confidence, lastVerifiedAt]);
    const before = await standing();
    server.advanceDays(0.1);
    await write(team, FACT);
    expect(await standing()).toEqual(before);
  });

  test("9. Erased stays erased", async () => {
    const team = await server.newTeam();
    const { id } = await team.share(ERASED);
    await team.b.recall("Quillomax");
    await team.lead.post("/erasures", { memoryId: id });
    await write(team, ERASED);
    expect((await server.dump()).filter((row) => /quillomax/i.test(row))).toEqual([]);
  });
});

test("3. Identity comes from the credential, and what is another's answers as missing", async () => {
  const [{ a, b }, other] = [await server.newTeam(), await server.newTeam()];
  const { id } = await a.write(FACT, { ...PRIVATE, agentId: b.id, teamId: other.teamId });

  expect(await doorsShowing("4471", a, id)).toEqual(Object.keys(READS));
  for (const stranger of [b, other.a]) {
    expect(await doorsShowing("4471", stranger, id)).toEqual([]);
    expect(await stranger.send("GET", `/memories/${id}`)).toEqual(
      await stranger.send("GET", `/memories/${id.replace(/.{4}$/, "0000")}`),
    );
  }
});

test("4. Versions are immutable, so a trace shows what the agent saw then", async () => {
  const { b, lead, share } = await server.newTeam();
  const { id } = await share(FACT);
  const { traceId } = await b.recall("ferry");
  const { versionId } = await lead.get(`/memories/${id}`);
  await lead.trpc.memories.edit({ id, versionId, text: OTHER_PIER });

  expect(await b.recalled("ferry")).toEqual([OTHER_PIER]);
  expect((await lead.get(`/traces/${traceId}`)).items).toMatchObject([{ id, text: FACT }]);
  await expect(
    server.db().$executeRaw`UPDATE memory_version SET text = 'x' WHERE id = ${versionId}`,
  ).rejects.toThrow("immutable");
});

test.each(Object.entries(READS))("5. A read by %s is scoped and traced", async (_, read) => {
  const { b, lead, share } = await server.newTeam();
  const { id } = await share(FACT);
  const scoped = await share("The ferry pier for this buyer is 9902.", { store: "team", subject: "buyer-7" });
  const readers = async (memoryId: string) => (await lead.get(`/memories/${memoryId}/exposure`)).agents;
  expect(await readers(id)).toEqual([]);

  expect(JSON.stringify(await read(b, id))).toContain("4471");
  expect(JSON.stringify(await read(b, scoped.id))).not.toContain("9902");
  expect([await readers(id), await readers(scoped.id)]).toMatchObject([[{ id: b.id }], []]);
});

test("6. One current answer: a replaced value is served only as history", async () => {
  const { b, share } = await server.newTeam();
  await share(FACT, claim("4471"));
  server.advanceDays(1);
  const asOf = server.now().toISOString();
  server.advanceDays(1);
  const { id } = await share(OTHER_PIER, claim("9902"));

  expect(await doorsShowing("4471", b, id)).toEqual([]);
  expect(await doorsShowing("9902", b, id)).toEqual(Object.keys(READS));
  expect(await b.recalled("ferry pier", { asOf })).toEqual([FACT]);
});

// What a dream recovers is a user's own word, which is the highest trust.
test.each(["api", "batch", "mcp", "file", "import"])(
  "7. Lower trust by %s replaces no higher trust",
  async (door) => {
    const team = await server.newTeam();
    const { a, b, lead, teamId, teamStoreId } = team;
    await lead.trpc.stores.setGrant({ storeId: teamStoreId, grantee: { agentId: a.id }, access: "write" });
    await a.write("The ferry's port is 4471", { evidence: "user_stated" });
    server.advanceDays(1);
    await WRITES[door](team, "The ferry's port is 9902");

    expect(await memoriesOf(team)).toHaveLength(2);
    expect(await b.recalled("ferry port")).toEqual(["The ferry's port is 4471"]);
    const ours = { where: { teamId } };
    expect(
      (await server.db().proposal.count(ours)) + (await server.db().finding.count(ours)),
    ).toBeGreaterThan(0);
  },
);
