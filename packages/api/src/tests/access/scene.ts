import type { useServer } from "../../testing/harness";
import { PRIVATE, talk } from "../../testing/shorthand";

/** In every shared text of a team, and in every text that only an agent, its owner and leads may read. */
export interface Marks {
  shared: string;
  private: string;
}

export const PROJECT = "example.com/shop";
export const SESSION = "work";
export const SKILL = "release";

/** A team with one of everything that a procedure can name. `owner` is a member, and `agent` is theirs. */
export async function buildScene(server: ReturnType<typeof useServer>, marks: Marks, webhookUrl: string) {
  const { lead, teamId, teamStoreId, newPerson } = await server.newTeam();
  const [owner, member, viewer] = [
    await newPerson("member"),
    await newPerson("member"),
    await newPerson("viewer"),
  ];
  const [agent, sibling, frozen] = [
    await owner.newAgent("c"),
    await owner.newAgent("d"),
    await owner.newAgent("e"),
  ];
  const peer = await member.newAgent("f");
  const { trpc } = lead;
  await trpc.agents.configure({ id: frozen.id, frozen: true });
  const [spareKey, revoked] = [
    await owner.post(`/agents/${agent.id}/keys`),
    await owner.post(`/agents/${agent.id}/keys`),
  ];
  await owner.post(`/keys/${revoked.id}/revoke`);
  const token = (...scopes: ("write" | "approve")[]) =>
    trpc.tokens.create({ name: "test", scopes: ["read", ...scopes] });
  const [approver, laptop, reader] = [await token("write", "approve"), await token("write"), await token()];

  const shared = async (text: string, rest = {}): Promise<string> =>
    (await lead.write(`${text} in ${marks.shared}`, rest)).id;
  const versionOf = async (id: string): Promise<string> => (await lead.get(`/memories/${id}`)).versionId;
  const memory = await shared("Deploys run on Tuesdays");
  const [archived, withdrawn, doubted] = [
    await shared("Parcels ship by rail"),
    await shared("Invoices are numbered by year"),
    await shared("The office has a canteen"),
  ];
  await shared("Prices are rounded down", { project: PROJECT, anchors: ["src/prices.ts"] });
  await trpc.memories.archive({ id: archived });
  const containment = await trpc.containments.quarantine({ id: withdrawn });
  await peer.post(`/memories/${doubted}/reports`, { verdict: "wrong" });
  const [matter] = (await trpc.findings.browse({})).items;

  const own = await agent.write(`Deploys in ${marks.private} are signed off by ana@example.com`, PRIVATE);
  const proposed = await agent.write(`Backups of deploys are kept in ${marks.private}`);
  const rejected = await agent.write(`Staging is hosted in ${marks.private}`);
  const decision = await trpc.review.decide({ reject: [rejected.proposalId] });
  await agent.post("/files/write", {
    ...PRIVATE,
    path: "editor.md",
    content: `The editor of choice in ${marks.private} is Helix`,
  });
  await agent.post(`/sessions/${SESSION}/turns`, { turns: talk(`Fix the deploys in ${marks.private}`) });
  await agent.put(`/sessions/${SESSION}/state`, { state: { goal: `Fix ${marks.private}` } });
  await agent.post("/log", { text: `Looked at deploys in ${marks.private}` });
  const { traceId } = await agent.recall(`deploys ${marks.private}`, { sessionId: SESSION });

  const file = (path: string, mark: string) => ({
    files: [{ path, text: `Deploys are described in ${mark}.` }],
  });
  const [document] = (await lead.post("/documents", file("guide.md", marks.shared))).items;
  const [waiting] = (await agent.post("/documents", file("draft.md", marks.private))).items;
  await lead.post("/skills", { name: SKILL, ...file("SKILL.md", marks.shared) });
  const imported = await agent.post("/imports", {
    format: "mem0",
    source: `${marks.private}.json`,
    total: 2,
  });
  await agent.post(`/imports/${imported.id}/batches`, {
    position: 0,
    items: [{ text: `Tickets are triaged weekly in ${marks.private}`, source: "a" }],
  });

  const investigation = await trpc.investigations.start({
    traceId,
    answer: `Ask ${marks.private} about deploys`,
  });
  await trpc.pins.create({ agentId: agent.id, query: `deploys ${marks.private}`, mustServe: [memory] });
  const invitation = await trpc.members.invite({ role: "viewer" });
  await trpc.webhook.set({ url: webhookUrl });
  // Everybody already has a demo, so asking for one builds none.
  const memberships = [lead, owner, member, viewer].map(({ id }) => ({
    userId: id,
    role: "lead" as const,
    createdAt: server.now(),
  }));
  await server.db().team.create({
    data: {
      id: `${teamId}_demo`,
      name: "Demo",
      isDemo: true,
      createdAt: server.now(),
      memberships: { create: memberships },
    },
  });

  const ids = {
    store: teamStoreId,
    privateStore: (await server.db().store.findFirstOrThrow({ where: { agentId: agent.id } })).id,
    owner: owner.id,
    agent: agent.id,
    sibling: sibling.id,
    key: spareKey.id,
    token: reader.id,
    memory,
    version: await versionOf(memory),
    archived,
    privateMemory: own.id,
    proposal: proposed.proposalId,
    proposed: proposed.id,
    proposedVersion: await versionOf(proposed.id),
    decision: decision.id,
    containment: containment.id,
    finding: matter?.findings[0]?.id,
    matter: matter?.matter,
    anchor: (await lead.get(`/anchors?project=${PROJECT}`)).items[0].id,
    trace: traceId,
    session: (await lead.get(`/traces/${traceId}`)).sessionId,
    document: document.id,
    documentVersion: document.versionId,
    waiting: waiting.id,
    waitingVersion: waiting.versionId,
    import: imported.id,
    investigation: investigation.id,
    pin: (await server.db().pin.findFirstOrThrow({ where: { teamId } })).id,
    dream: (await lead.post("/dreams")).id,
    invitation: (await server.db().invitation.findFirstOrThrow({ where: { teamId } })).id,
    invitationToken: invitation.token,
    allowedValue: (await trpc.privacy.allow({ value: `${marks.private}@example.com` })).id,
    placeholder: /\[email:\w+\]/.exec((await lead.get(`/memories/${own.id}`)).text)?.[0],
  };
  const keys = {
    lead: lead.key,
    approver: approver.token,
    laptop: laptop.token,
    reader: reader.token,
    owner: owner.key,
    member: member.key,
    viewer: viewer.key,
    agent: agent.key,
    peer: peer.key,
    frozen: frozen.key,
    revoked: revoked.key as string,
    nobody: "",
  };
  return { ids: ids as Record<keyof typeof ids, string>, keys };
}

export type Scene = Awaited<ReturnType<typeof buildScene>>;
export type Ids = Scene["ids"];
export type Caller = keyof Scene["keys"];
