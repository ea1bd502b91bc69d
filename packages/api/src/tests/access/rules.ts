import { type Caller, type Ids, PROJECT, SESSION, SKILL } from "./scene";

// Who may make each call. Everybody else must be refused, and a call that is not here fails the test.

export interface Rule {
  /** "anyone" needs no credential. */
  may: Caller[] | "anyone";
  /** It must be valid, and should name every kind of id that the call takes. */
  input?: object | ((ids: Ids) => object);
  /** What those who may are answered, where the scene cannot give them a 200. */
  status?: number;
  /** How the others may be answered besides 403 and 404, where a call reports on each item. It must still change nothing. */
  refusedWith?: number;
}

// A lead calls with four tokens: `lead` has every scope, `approver` all but admin, `laptop` read and write, and `reader` read.
const ADMIN: Caller[] = ["lead"];
const APPROVERS: Caller[] = [...ADMIN, "approver"];
const WRITING_LEADS: Caller[] = [...APPROVERS, "laptop"];
const LEADS: Caller[] = [...WRITING_LEADS, "reader"];
/** Of the scene's agent, and so of its private memory, sessions, traces and proposals. */
const OVERSEERS: Caller[] = [...LEADS, "owner"];
const WRITING_OVERSEERS: Caller[] = [...WRITING_LEADS, "owner"];
const WRITERS: Caller[] = [...WRITING_OVERSEERS, "member"];
const PEOPLE: Caller[] = [...OVERSEERS, "member", "viewer"];
/** `peer` is another member's. */
const AGENTS: Caller[] = ["agent", "peer"];
const ALL: Caller[] = [...PEOPLE, ...AGENTS];

const rule = (may: Rule["may"], input?: Rule["input"], status?: number): Rule => ({ may, input, status });
const the =
  (name: keyof Ids, rest = {}) =>
  (ids: Ids) => ({ id: ids[name], ...rest });
const ofAgent =
  (rest = {}) =>
  (ids: Ids) => ({ agentId: ids.agent, ...rest });
const inStore =
  (rest = {}) =>
  (ids: Ids) => ({ store: ids.store, ...rest });
const inPrivateStore =
  (rest = {}) =>
  (ids: Ids) => ({ store: ids.privateStore, ...rest });
const ofAgentInStore = (ids: Ids) => ({ agentId: ids.agent, storeId: ids.store });

const text = "Refunds take five working days";
const query = "deploys";
const session = { id: SESSION };
const files = [{ path: "SKILL.md", text }];
const write = (ids: Ids) => ({ text, store: ids.store, dependsOn: [ids.memory] });
const edit = (ids: Ids) => ({ id: ids.proposed, versionId: ids.proposedVersion, text });
const waitingVersion = (ids: Ids) => ({ id: ids.waiting, versionId: ids.waitingVersion });
const containment = (ids: Ids) => ({
  plan: { action: "quarantine", memoryId: ids.memory, descendants: [ids.privateMemory] },
  freezeAgentId: ids.agent,
  investigationId: ids.investigation,
});
const account = { name: "Ana", email: "ana@example.com", password: "a long enough password" };
const platformCall = { text, query, user: text, subject: "customer", sessionId: "chat" };

/** Several rules try a call's other forms. */
export const RULES: Record<string, Rule | Rule[]> = {
  "health.check": rule("anyone"),
  "health.embeddings": rule(PEOPLE),
  "health.status": rule(ALL),
  "doctor.examine": rule(LEADS),
  "doctor.repair": rule(WRITING_LEADS),

  "memories.write": [
    rule([...WRITERS, ...AGENTS], write),
    rule([...WRITING_OVERSEERS, "agent"], inPrivateStore({ text })),
  ],
  "memories.writeBatch": rule([...WRITERS, ...AGENTS], (ids) => ({ items: [write(ids)] })),
  "memories.list": [rule(ALL, {}), rule(ALL, inPrivateStore())],
  "memories.get": [rule(ALL, the("memory")), rule([...OVERSEERS, "agent"], the("privateMemory"))],
  "memories.browse": [rule(PEOPLE, {}), rule(PEOPLE, ofAgent())],
  "memories.projects": rule(PEOPLE),
  "memories.inspect": [rule(PEOPLE, the("memory")), rule(OVERSEERS, the("privateMemory"))],
  "memories.edit": [
    rule([...APPROVERS, "owner"], edit),
    rule(WRITERS, (ids) => ({ id: ids.memory, versionId: ids.version, text })),
  ],
  "memories.confirm": rule(APPROVERS, the("memory")),
  "memories.restore": rule(APPROVERS, the("archived")),
  "memories.archive": [
    rule(APPROVERS, the("memory")),
    rule([...APPROVERS, "owner", "agent"], the("privateMemory")),
  ],
  "memories.report": [
    rule(AGENTS, the("memory", { verdict: "wrong" })),
    rule(["agent"], the("privateMemory", { verdict: "wrong" })),
  ],

  "recall.search": [
    rule(AGENTS, { query, sources: ["memories", "turns", "logs", "documents"] }),
    rule(["agent"], (ids) => ({ query, stores: [ids.store, ids.privateStore] })),
  ],
  "recall.brief": rule(AGENTS, { task: query, sessionId: SESSION }),
  "recall.preview": rule(OVERSEERS, ofAgent({ query })),
  "recall.previewBrief": rule(OVERSEERS, ofAgent()),

  "files.stores": rule(AGENTS),
  "files.list": [rule(AGENTS, inStore()), rule(["agent"], inPrivateStore())],
  "files.read": rule(AGENTS, { store: "private", paths: ["MEMORY.md", "editor.md"] }),
  "files.write": rule(AGENTS, inStore({ path: "refunds.md", content: text })),
  "files.move": rule(["agent"], { store: "private", from: "editor.md", to: "tools.md" }),
  "files.remove": rule(["agent"], { store: "private", path: "editor.md" }),

  "documents.add": [
    rule([...WRITERS, ...AGENTS], inStore({ files })),
    rule([...WRITING_OVERSEERS, "agent"], inPrivateStore({ files })),
  ],
  "documents.list": [rule(ALL, {}), rule(ALL, inStore())],
  "documents.domains": rule(ALL, {}),
  "documents.get": [
    rule(ALL, (ids) => ({ id: ids.document, versionId: ids.documentVersion })),
    rule([...OVERSEERS, "agent"], waitingVersion),
  ],
  "documents.remove": rule(APPROVERS, the("document")),
  "documents.approve": rule(APPROVERS, waitingVersion),
  "documents.reject": rule(APPROVERS, waitingVersion),
  "documents.browse": rule(PEOPLE, {}),
  "documents.inspect": [rule(PEOPLE, the("document")), rule(OVERSEERS, the("waiting"))],
  "documents.passages": rule(OVERSEERS, waitingVersion),
  "documents.waiting": rule(PEOPLE, {}),
  "skills.add": rule([...WRITERS, ...AGENTS], inStore({ name: "refunds", files })),
  "skills.list": rule(ALL, {}),
  "skills.get": rule(ALL, inStore({ id: SKILL })),

  "toolFiles.export": [
    rule(ALL, { tool: "cursor" }),
    rule([...OVERSEERS, "agent"], ofAgent({ tool: "cursor" })),
  ],
  "toolFiles.download": rule([...OVERSEERS, "agent"], ofAgent({ tool: "cursor" })),
  "toolFiles.permanent": [
    rule(ALL, { entries: [] }),
    {
      ...rule(
        [...WRITERS, ...AGENTS],
        inStore({ entries: [{ file: "rules.yaml", entry: { text: "Never deploy on a holiday" } }] }),
      ),
      refusedWith: 200,
    },
  ],

  "sessions.addTurns": rule(AGENTS, { ...session, turns: [{ role: "user", text }] }),
  "sessions.saveState": rule(AGENTS, { ...session, state: { goal: text } }),
  "sessions.readState": rule(["agent"], session),
  "sessions.context": rule(["agent"], session),
  "sessions.flush": rule(AGENTS, session),
  "sessions.end": rule(["agent"], session),
  "sessions.browse": [rule(PEOPLE, {}), rule(PEOPLE, ofAgent())],
  "sessions.get": rule(OVERSEERS, the("session")),
  "sessions.timeline": rule(OVERSEERS, the("session")),
  "sessions.handOver": rule([...APPROVERS, "owner"], (ids) => ({ id: ids.session, agentId: ids.sibling })),
  "sessions.retrySummary": rule(WRITING_OVERSEERS, the("session")),
  "log.append": rule(AGENTS, { text }),
  "log.read": rule(AGENTS, {}),
  "log.browse": [rule(PEOPLE, {}), rule(PEOPLE, ofAgent())],

  "proposals.list": rule(PEOPLE, {}),
  "proposals.approve": rule(APPROVERS, the("proposal")),
  "proposals.reject": rule(APPROVERS, the("proposal")),
  "proposals.browse": rule(PEOPLE, ofAgentInStore),
  "proposals.inspect": rule(OVERSEERS, the("proposal")),
  "review.queue": rule(PEOPLE, (ids) => ({ ...ofAgentInStore(ids), alone: [ids.proposal] })),
  "review.impact": rule(APPROVERS, the("proposal")),
  "review.decide": [
    rule(APPROVERS, (ids) => ({ approve: [{ id: ids.proposal }] })),
    rule(APPROVERS, (ids) => ({ reject: [ids.proposal] })),
  ],
  "review.edit": rule([...APPROVERS, "owner"], edit),
  "review.undo": rule(APPROVERS, the("decision")),
  "review.spotChecks": rule(PEOPLE, ofAgentInStore),
  "review.trackRecord": rule(OVERSEERS, the("agent")),

  "traces.get": rule(OVERSEERS, the("trace")),
  "traces.replay": rule(OVERSEERS, the("trace")),
  "traces.whyNot": rule(OVERSEERS, (ids) => ({ traceId: ids.trace, memoryId: ids.archived })),
  "traces.browse": [rule(PEOPLE, ofAgent()), rule(PEOPLE, (ids) => ({ memoryId: ids.memory }))],
  "investigations.exposure": rule(LEADS, the("memory")),
  "investigations.start": rule(WRITING_LEADS, (ids) => ({
    sessionId: ids.session,
    traceId: ids.trace,
    memoryId: ids.memory,
  })),
  "investigations.readers": rule(LEADS, the("memory", { by: "sessions" })),
  "investigations.descendants": rule(LEADS, the("memory", { relation: "suggested" })),
  "investigations.browse": rule(LEADS, {}),
  "investigations.inspect": rule(LEADS, the("investigation")),
  "investigations.choose": rule(WRITING_LEADS, (ids) => ({ id: ids.investigation, memoryId: ids.memory })),
  "investigations.prove": rule(LEADS, (ids) => ({ memoryId: ids.memory })),
  "investigations.export": rule(LEADS, the("investigation")),
  "containments.quarantine": rule(APPROVERS, the("memory")),
  "containments.revert": rule(APPROVERS, the("memory")),
  "containments.undo": rule(APPROVERS, the("containment")),
  "containments.preview": rule(APPROVERS, containment),
  "containments.carryOut": [
    rule(APPROVERS, containment),
    rule(APPROVERS, (ids) => ({ plan: { action: "sweep", writer: { agentId: ids.agent } } })),
    rule(APPROVERS, (ids) => ({ plan: { action: "sweep", writer: { changesetId: ids.import } } })),
    rule(APPROVERS, (ids) => ({ plan: { action: "rollback", storeId: ids.store, at: "2020-01-01" } })),
  ],
  "containments.browse": rule(LEADS, {}),
  "pins.list": rule(LEADS),
  "pins.create": rule(APPROVERS, (ids) => ({
    agentId: ids.agent,
    query,
    mustServe: [ids.memory],
    mustNotServe: [ids.archived],
  })),
  "pins.remove": rule(APPROVERS, the("pin")),
  "pins.rerun": rule(APPROVERS),

  "agents.create": rule(WRITERS, { name: "new" }),
  "agents.browse": rule(PEOPLE, {}),
  "agents.keys": rule(OVERSEERS, the("agent")),
  "agents.trackRecord": rule(OVERSEERS, the("agent")),
  "agents.inspect": rule(OVERSEERS, the("agent")),
  "agents.configure": rule(ADMIN, the("agent", { frozen: true })),
  "agents.listOwn": rule(PEOPLE, {}),
  "agents.createKey": rule(["owner"], the("agent")),
  "agents.revokeKey": rule(WRITING_OVERSEERS, the("key")),
  "verify.run": rule(AGENTS, {}),
  "verify.latest": rule(OVERSEERS, the("key")),
  "verify.runAsKey": rule(WRITING_OVERSEERS, the("key")),

  "decay.spread": rule(PEOPLE),
  "decay.browse": rule(PEOPLE, {}),
  "decay.previewHalfLife": rule(PEOPLE, { kind: "fact", halfLifeDays: 1 }),
  "findings.browse": rule(PEOPLE, (ids) => ({ storeId: ids.store })),
  "findings.matter": rule(PEOPLE, (ids) => ({ matter: ids.matter })),
  "findings.resolve": {
    ...rule(APPROVERS, (ids) => ({ findings: [ids.finding], remedy: "retire" })),
    refusedWith: 409,
  },
  "dreams.run": rule(WRITING_LEADS, {}),
  "dreams.undo": rule(APPROVERS, the("dream")),
  "dreams.browse": rule(WRITING_LEADS, {}),
  "dreams.inspect": rule(WRITING_LEADS, the("dream")),
  "dreams.setInstructions": rule(ADMIN, the("store", { instructions: text })),

  "imports.start": [
    rule([...WRITERS, ...AGENTS], inStore({ format: "mem0", source: "a", total: 1 })),
    rule([...WRITING_OVERSEERS, "agent"], (ids) => ({
      format: "mem0",
      source: "a",
      total: 1,
      agent: ids.agent,
    })),
  ],
  "imports.preview": rule([...WRITERS, ...AGENTS], inStore({ items: [{ text, source: "a" }] })),
  "imports.add": rule(["agent"], the("import", { position: 1, items: [{ text, source: "b" }] })),
  "imports.undo": rule([...WRITING_OVERSEERS, "agent"], the("import")),
  "imports.approve": { ...rule(APPROVERS, the("import")), refusedWith: 200 },
  "imports.get": rule([...OVERSEERS, "agent"], the("import")),
  "imports.browse": rule(PEOPLE, {}),
  "imports.entries": rule(OVERSEERS, the("import")),
  "erasures.erase": [
    rule(APPROVERS, (ids) => ({ memoryId: ids.memory })),
    rule([...APPROVERS, "owner", "agent"], (ids) => ({ memoryId: ids.privateMemory, agentId: ids.agent })),
  ],
  "erasures.browse": rule(PEOPLE, {}),
  "erasures.list": rule(PEOPLE, {}),
  "upkeep.anchors": rule(ALL, { project: PROJECT }),
  "upkeep.check": rule([...WRITERS, ...AGENTS], (ids) => ({
    ...{ project: PROJECT, commit: "abcdef1", defaultBranch: true, removed: [] },
    verdicts: [{ id: ids.anchor, verdict: "deleted" }],
  })),
  "upkeep.status": rule(WRITING_LEADS),
  "upkeep.setRetention": rule(ADMIN, { of: "traces", days: 1 }),

  "stores.list": rule(PEOPLE),
  "stores.create": rule(ADMIN, { name: "board", description: "", defaultAccess: null }),
  "stores.update": rule(ADMIN, the("store", { description: "", defaultAccess: "read" })),
  "stores.setGrant": rule(ADMIN, (ids) => ({
    storeId: ids.store,
    grantee: { agentId: ids.agent },
    access: "write",
  })),
  "stores.setReviewer": rule(ADMIN, (ids) => ({ storeId: ids.store, userId: ids.owner, reviews: true })),
  "members.browse": rule(PEOPLE, {}),
  "members.invitations": rule(PEOPLE, {}),
  "members.list": rule(PEOPLE),
  "members.invite": rule(ADMIN, { role: "lead" }),
  "members.revokeInvitation": rule(ADMIN, the("invitation")),
  "members.setRole": rule(ADMIN, (ids) => ({ userId: ids.owner, role: "lead" })),
  "tokens.browse": rule(PEOPLE, {}),
  "tokens.list": rule(PEOPLE),
  "tokens.create": [
    rule([...WRITERS, "viewer"], { name: "new", scopes: ["read"] }),
    rule([...APPROVERS, "owner", "member", "viewer"], { name: "new", scopes: ["read", "write", "approve"] }),
  ],
  "tokens.revoke": rule(WRITING_LEADS, the("token")),

  "team.workspace": rule(PEOPLE),
  "team.overview": rule(PEOPLE, {}),
  "team.audit": [
    rule(PEOPLE, {}),
    rule(PEOPLE, (ids) => ({ actorId: ids.agent, targetId: ids.privateMemory })),
  ],
  "team.exports": rule(PEOPLE, {}),
  "team.kinds": rule(PEOPLE, {}),
  "team.find": [rule(PEOPLE, { search: query }), rule(PEOPLE, (ids) => ({ search: ids.privateMemory }))],
  "team.recordCsv": rule(PEOPLE, (ids) => ({ rowIds: [ids.privateMemory] })),
  "team.saveKind": rule(ADMIN, {
    name: "note",
    layer: "long_term",
    defaultStore: "team",
    staleWhen: "never",
    halfLifeDays: null,
    lifetimeDays: null,
  }),
  "team.createDemo": rule([...WRITERS, "viewer"]),
  "team.deleteDemo": rule([...WRITERS, "viewer"]),
  "team.me": rule(ALL),
  "team.setIndexLimits": rule(ADMIN, { lines: 100, bytes: 10_000 }),
  "team.setPermanentBudget": rule(ADMIN, { tokens: 500 }),
  "consent.policy": rule(ALL),
  "consent.setPolicy": rule(ADMIN, { topics: ["health"] }),
  "privacy.reveal": rule(APPROVERS, (ids) => ({ placeholder: ids.placeholder })),
  "privacy.allowed": rule(ADMIN),
  "privacy.allow": rule(ADMIN, { value: "help@example.com" }),
  "privacy.disallow": rule(ADMIN, the("allowedValue")),
  "webhook.get": rule(ADMIN),
  "webhook.set": rule(ADMIN, { digestMinutes: 5 }),
  "webhook.rotateSecret": rule(ADMIN),
  "webhook.test": rule(ADMIN),
  "webhook.remove": rule(ADMIN),

  "onboarding.setUp": rule("anyone", { teamName: "Another", account }, 409),
  "onboarding.invitation": rule("anyone", (ids) => ({ token: ids.invitationToken })),
  "onboarding.join": rule("anyone", (ids) => ({ token: ids.invitationToken, account })),

  "mcp recall": rule(AGENTS, { query }),
  "mcp remember": rule(AGENTS, { text, kind: "fact" }),
  "mcp brief": rule(AGENTS, { task: query }),
  "mcp open_memory": [rule(AGENTS, the("memory")), rule(["agent"], the("privateMemory"))],
  "mcp session_state": rule(AGENTS, { session_id: SESSION }),
  "mcp report_memory": rule(["agent"], the("privateMemory", { verdict: "wrong" })),
  "mcp forget": rule(["agent"], the("privateMemory")),

  "platform /remember": rule(AGENTS, platformCall),
  "platform /recall": rule(AGENTS, platformCall),
  "platform /brief": rule(AGENTS, platformCall),
  "platform /turns": rule(AGENTS, platformCall),
  "platform /retrieval": rule(AGENTS, { query, knowledge_id: "all" }),
  "archive /exports/portable": rule(ALL, {}),
  // The archive is of some other team, and this one is not empty.
  "archive /restores": rule(ADMIN, {}, 409),
};
