import { z } from "zod";
import {
  anyId,
  type Column,
  code,
  details,
  flag,
  idOf,
  link,
  listOf,
  mapStrings,
  oneOf,
  optional,
  real,
  slug,
  time,
  whole,
  words,
} from "./columns";

// Limits are looser than the doors', since the mark of a dropped secret can be longer than the secret.
const label = words(1_000);
const prose = words(50_000);
const long = words(20_000_000);
const scope = { project: optional(label), subject: optional(label) };
const loose = (table: string): Column<z.ZodString> => link(table, { mayDangle: true });

const status = oneOf(
  "pending",
  "active",
  "superseded",
  "expired",
  "archived",
  "quarantined",
  "rejected",
  "erased",
);
/** An archive from before this setting leaves it as it is. */
const topics = listOf(slug);
const days = optional(real(1, 3_650));
const confidence = {
  schema: z
    .number()
    .max(1)
    .refine((value) => value === 0 || value >= 1e-6, "Expected 0, or 0.000001 to 1"),
  storage: "REAL",
} satisfies Column;
const timeZone = optional({ ...label, schema: label.schema.refine(isTimeZone, "Expected a time zone") });

const lines = z.array(z.string()).optional();
const state = z.strictObject({
  goal: z.string().optional(),
  current_hypothesis: z.string().optional(),
  completed_steps: lines,
  failed_steps: z.array(z.strictObject({ step: z.string(), reason: z.string() })).optional(),
  evidence: lines,
  confirmed_facts: lines,
  rejected_hypotheses: lines,
  missing_info: lines,
  next_actions: lines,
});
const reason = z.object({
  code: z.string(),
  message: z.string(),
  memoryId: z.string().optional(),
  cue: z.string().optional(),
});

/** All that an archive holds. A table comes after those that its rows cannot do without. */
export const TABLES = {
  settings: {
    permanentTokens: whole(100, 50_000),
    turnDays: whole(1, 36_500),
    traceDays: { ...whole(1, 36_500), schema: whole(1, 36_500).schema.optional() },
    indexLines: whole(10, 5_000),
    indexBytes: whole(1_000, 500_000),
    consentWaived: { ...topics, schema: topics.schema.optional() },
  },
  kinds: {
    name: slug,
    layer: oneOf("permanent", "long_term", "session"),
    defaultStore: oneOf("private", "team"),
    staleWhen: label,
    halfLifeDays: days,
    lifetimeDays: days,
  },
  people: { id: idOf("usr"), name: label },
  agents: {
    id: idOf("agt"),
    name: label,
    ownerId: link("people"),
    roles: listOf(slug),
    models: listOf(label),
    createdAt: time,
    frozenAt: optional(time),
  },
  stores: {
    id: idOf("sto"),
    name: optional(slug),
    agentId: optional(link("agents")),
    description: prose,
    defaultAccess: optional(oneOf("read", "propose")),
    dreamInstructions: prose,
    createdAt: time,
  },
  grants: {
    storeId: link("stores"),
    agentId: optional(link("agents")),
    role: optional(slug),
    access: oneOf("read", "propose", "write"),
    kinds: listOf(slug),
    createdAt: time,
  },
  sessions: {
    id: idOf("ses"),
    name: label,
    agentId: link("agents"),
    ...scope,
    tool: optional(label),
    model: optional(label),
    contextWindow: optional(whole(0, 2 ** 31 - 1)),
    timeZone,
    createdAt: time,
    lastActiveAt: time,
    endedAt: optional(time),
    resumedFromId: optional(loose("sessions")),
    handedOverAt: optional(time),
    state: optional(details(state, "words")),
    summary: optional(long),
    rewrittenSummary: optional(long),
    turnCount: whole(),
    rewrittenTurns: whole(),
    dreamedTurns: whole(),
    flushedTurns: whole(),
    unflushedTokens: whole(),
    logged: listOf(code),
  },
  turns: {
    id: idOf("trn"),
    sessionId: link("sessions"),
    position: whole(),
    role: oneOf("user", "assistant", "tool", "note"),
    speaker: optional(label),
    text: long,
    ref: optional(label),
    at: time,
    createdAt: time,
  },
  log_entries: {
    id: idOf("log"),
    agentId: link("agents"),
    sessionId: optional(loose("sessions")),
    ...scope,
    text: long,
    isDerived: flag,
    at: time,
  },
  memories: {
    id: idOf("mem"),
    storeId: link("stores"),
    kind: slug,
    ...scope,
    status,
    versionId: link("versions"),
    authorId: anyId,
    confidence,
    flags: listOf(code),
    admittedAt: optional(time),
    approvedAt: optional(time),
    validFrom: time,
    validTo: optional(time),
    lastObservedAt: time,
    expiresAt: optional(time),
    supersededById: optional(loose("memories")),
    heldById: optional(link("memories")),
    lastVerifiedAt: time,
    lastUsedAt: optional(time),
    useCount: whole(),
    createdAt: time,
    updatedAt: time,
  },
  versions: {
    id: idOf("ver"),
    memoryId: link("memories"),
    number: whole(1),
    text: prose,
    entity: optional(prose),
    attribute: optional(prose),
    value: optional(prose),
    multiValued: flag,
    claimDerived: flag,
    why: optional(prose),
    howToApply: optional(prose),
    consent: optional(prose),
    purpose: optional(prose),
    fileName: optional(words(2_000)),
    title: optional(label),
    fileLayout: optional(label),
    description: optional(label),
    heading: optional(label),
    source: optional(label),
    anchors: listOf(label),
    commit: optional({ ...code, schema: code.schema.regex(/^[0-9a-f]+$/) }),
    evidence: oneOf("user_stated", "observed", "imported", "inferred"),
    confidence,
    observedAt: time,
    timeZone,
    since: optional(time),
    expiresAt: optional(time),
    absorbs: listOf(loose("versions")),
    agentId: optional(anyId),
    userId: optional(anyId),
    authorName: label,
    tool: optional(label),
    model: optional(label),
    trigger: label,
    sessionId: optional(loose("sessions")),
    changesetId: optional(anyId),
    reasons: details(z.array(reason)),
    createdAt: time,
  },
  states: {
    memoryId: link("memories"),
    at: time,
    status,
    versionId: link("versions"),
    heldById: optional(loose("memories")),
  },
  dependencies: { memoryId: link("memories"), sourceId: link("memories") },
  proposals: {
    id: idOf("prp"),
    memoryId: link("memories"),
    versionId: link("versions"),
    /** A dream or upkeep proposed it, whoever wrote the version. */
    isByServer: flag,
    replacesVersionId: optional(loose("versions")),
    status: oneOf("pending", "approved", "rejected", "replaced", "merged", "withdrawn"),
    reason: optional(prose),
    decidedById: optional(link("people")),
    decidedAt: optional(time),
    createdAt: time,
  },
  findings: {
    id: idOf("fnd"),
    type: code,
    status: oneOf("open", "resolved", "dismissed"),
    memoryId: optional(link("memories")),
    counterpartId: optional(link("memories")),
    successorId: optional(loose("memories")),
    detail: details(z.record(z.string(), z.unknown())),
    severity: whole(),
    matter: code,
    evidence: optional(code),
    flag: optional(code),
    warning: optional(prose),
    createdAt: time,
    closedAt: optional(time),
  },
  pins: {
    id: idOf("pin"),
    agentId: link("agents"),
    query: prose,
    ...scope,
    mustServe: listOf(loose("memories")),
    mustNotServe: listOf(loose("memories")),
    brokenBy: listOf(loose("memories")),
    lastRunAt: time,
    createdAt: time,
  },
  considered: { key: code },
  documents: {
    id: idOf("doc"),
    storeId: link("stores"),
    domain: slug,
    path: label,
    ...scope,
    createdAt: time,
    removedAt: optional(time),
  },
  document_versions: {
    id: idOf("dvr"),
    documentId: link("documents"),
    status: oneOf("pending", "active", "superseded", "rejected", "replaced", "removed"),
    number: optional(whole(1)),
    title: long,
    format: oneOf("markdown", "text", "html", "pdf"),
    bytes: whole(),
    chunkCount: whole(),
    digest: code,
    authorId: anyId,
    authorName: label,
    replacesId: optional(loose("document_versions")),
    decidedBy: optional(label),
    reason: optional(prose),
    createdAt: time,
    decidedAt: optional(time),
    admittedAt: optional(time),
    retiredAt: optional(time),
  },
  document_texts: { versionId: link("document_versions"), text: long },
  chunks: {
    id: idOf("chk"),
    documentId: link("documents"),
    section: long,
    text: long,
    digest: code,
    cue: optional(prose),
  },
  chunk_places: {
    versionId: link("document_versions"),
    position: whole(),
    chunkId: link("chunks"),
    page: optional(whole()),
  },
} satisfies Record<string, Record<string, Column>>;

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

type ValuesOf<Columns> = {
  [Name in keyof Columns]: Columns[Name] extends { schema: infer Schema } ? z.infer<Schema> : never;
};
export type Row<Table extends TableName> = ValuesOf<(typeof TABLES)[Table]>;
export type Tables = { [Table in TableName]: Row<Table>[] };
export type AnyRow = Record<string, unknown>;

export function columnsOf(table: TableName): [name: string, column: Column][] {
  return Object.entries(TABLES[table]);
}

export function rowSchema<Table extends TableName>(table: Table): z.ZodType<Row<Table>> {
  const shape = Object.fromEntries(columnsOf(table).map(([name, { schema }]) => [name, schema]));
  return z.object(shape) as z.ZodType as z.ZodType<Row<Table>>;
}

/** Builds every table in the same way. */
export function eachTable(rowsOf: (table: TableName) => AnyRow[]): Tables {
  return Object.fromEntries(TABLE_NAMES.map((table) => [table, rowsOf(table)])) as Tables;
}

/** The tables with a change made to each string of the columns that `changeFor` gives one for. */
export function changeStrings(
  tables: Tables,
  changeFor: (column: Column, table: TableName, name: string) => ((text: string) => string) | undefined,
): Tables {
  return eachTable((table) => {
    const changes = columnsOf(table).map(([name, column]) => ({
      name,
      change: changeFor(column, table, name),
    }));
    return tables[table].map((row: AnyRow) => {
      const changed: AnyRow = {};
      for (const { name, change } of changes)
        changed[name] = change ? mapStrings(row[name], change) : row[name];
      return changed;
    });
  });
}

const zones = new Set<string>();

function isTimeZone(name: string): boolean {
  try {
    if (!zones.has(name)) new Intl.DateTimeFormat("en", { timeZone: name }).format();
    if (zones.size < 1_000) zones.add(name);
    return true;
  } catch {
    return false;
  }
}
