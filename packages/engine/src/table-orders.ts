export type Order = "asc" | "desc";

export interface TableOrder<Sort extends string = string> {
  /** The columns that it sorts by. The first is the default. */
  sorts: readonly [Sort, ...Sort[]];
  order: Order;
}

/** How each of the dashboard's tables can be sorted. The server parses by this, and the table offers it. */
export const TABLES = {
  agents: { sorts: ["createdAt", "name", "owner"], order: "desc" },
  audit: { sorts: ["createdAt", "actorName", "action", "trigger"], order: "desc" },
  decay: { sorts: ["fadesAt", "strength", "useCount", "kind", "text"], order: "asc" },
  descendants: { sorts: ["rank", "text", "authorName", "store", "status"], order: "asc" },
  documents: { sorts: ["added", "path", "domain", "reads", "lastReadAt"], order: "desc" },
  dreams: { sorts: ["createdAt", "state", "changes", "sessions"], order: "desc" },
  erasures: { sorts: ["createdAt", "by", "actorName"], order: "desc" },
  exports: { sorts: ["createdAt", "format", "actorName"], order: "desc" },
  imports: { sorts: ["createdAt", "source", "status", "format", "startedBy"], order: "desc" },
  investigations: { sorts: ["createdAt", "answer", "status", "startedBy"], order: "desc" },
  invitations: { sorts: ["expiresAt", "note", "role"], order: "desc" },
  keys: { sorts: ["createdAt", "tool", "lastRecallAt", "lastUploadAt", "refused"], order: "asc" },
  kinds: { sorts: ["layer", "name", "defaultStore", "halfLifeDays", "lifetimeDays"], order: "asc" },
  members: { sorts: ["joinedAt", "name", "email", "role"], order: "asc" },
  memories: {
    sorts: [
      "createdAt",
      "text",
      "kind",
      "store",
      "authorName",
      "status",
      "strength",
      "confidence",
      "useCount",
    ],
    order: "desc",
  },
  readers: { sorts: ["lastAt", "name", "agentName", "live", "reads", "firstAt"], order: "desc" },
  sessions: {
    sorts: ["lastActiveAt", "createdAt", "goal", "scope", "agent", "tool", "status", "turnCount"],
    order: "desc",
  },
  tokens: { sorts: ["createdAt", "name", "lastUsedAt", "expiresAt"], order: "desc" },
  traces: {
    sorts: ["createdAt", "query", "door", "agentName", "served", "tokens", "durationMs"],
    order: "desc",
  },
  trackRecord: {
    sorts: ["destination", "isTrusted", "approved", "edited", "rejected", "pending", "passed", "quarantined"],
    order: "asc",
  },
  waitingDocuments: { sorts: ["createdAt", "path", "domain", "store", "authorName"], order: "asc" },
} as const satisfies Record<string, TableOrder>;

/** The id of a stored row. A table of totals makes up ids of its own. */
export const ROW_ID = /^[a-z]+_[0-9a-f]{32}$/;
/** How many rows of a CSV file one call records. */
export const CSV_ROWS = 100_000;
