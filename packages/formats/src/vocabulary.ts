// The closed sets that the engine and an archive share.

export const ACCESS_LEVELS = ["read", "propose", "write"] as const;
export const LAYERS = ["permanent", "long_term", "session"] as const;
export const DEFAULT_STORES = ["private", "team"] as const;

/** From the most trusted to the least. */
export const EVIDENCE = ["user_stated", "observed", "imported", "inferred"] as const;

export const MEMORY_STATUSES = [
  "pending",
  "active",
  "superseded",
  "expired",
  "archived",
  "quarantined",
  "rejected",
  "erased",
] as const;
export const PROPOSAL_STATUSES = [
  "pending",
  "approved",
  "rejected",
  "replaced",
  "merged",
  "withdrawn",
] as const;
