// The product's closed sets. This file imports only other such lists, so browsers may load it too.

export * from "@memwarden/formats/vocabulary";

export const ROLES = ["lead", "member", "viewer"] as const;
export const TOKEN_SCOPES = ["read", "write", "approve", "admin"] as const;

export const WRITE_OUTCOMES = ["stored", "pending", "duplicate", "session_only", "refused"] as const;

/** The statuses by which documents are listed. */
export const DOCUMENT_STATES = ["active", "pending", "rejected", "removed"] as const;

export const IMPORT_ENTRY_TYPES = ["memory", "session", "document"] as const;

export const SOURCES = ["memories", "turns", "logs", "documents"] as const;
export * from "./table-orders";

export const DOORS = [
  "recall",
  "brief",
  "list",
  "get",
  "state",
  "context",
  "file",
  "export",
  "log",
  "check",
  "playground",
  "verify",
] as const;
/** What `memwarden verify` asks about. */
export const QUESTIONS = ["profile", "recall", "session", "rules"] as const;
export const VERDICTS = ["helpful", "wrong", "outdated"] as const;

/** From the worst to the mildest. */
export const CHANGE_TYPES = [
  "recovered",
  "promoted",
  "merged",
  "dated",
  "suggested",
  "reorganised",
  "doubted",
] as const;

export const STATE_FIELDS = [
  "goal",
  "current_hypothesis",
  "completed_steps",
  "failed_steps",
  "evidence",
  "confirmed_facts",
  "rejected_hypotheses",
  "missing_info",
  "next_actions",
] as const;

export const AUDIT_ACTIONS = [
  "write.stored",
  "write.pending",
  "write.duplicate",
  "write.session_only",
  "write.refused",
  "memory.edited",
  "memory.replaced",
  "memory.held",
  "memory.released",
  "memory.confirmed",
  "memory.archived",
  "memory.restored",
  "memory.reported",
  "memory.removal_proposed",
  "memory.expired",
  "memory.suspected",
  "memory.cleared",
  "memory.merged",
  "memory.withdrawn",
  "memory.quarantined",
  "memory.rolled_back",
  "memory.undone",
  "memory.erased",
  "erasure.made",
  "erasure.reapplied",
  "backup.restored",
  "subject.exported",
  "pin.set",
  "pin.removed",
  "value.revealed",
  "value.allowed",
  "value.disallowed",
  "secret.rotated",
  "secret.replaced",
  "webhook.set",
  "webhook.removed",
  "finding.dismissed",
  "dream.run",
  "dream.undone",
  "import.started",
  "import.undone",
  "proposal.opened",
  "proposal.approved",
  "proposal.rejected",
  "proposal.merged",
  "proposal.withdrawn",
  "document.stored",
  "document.pending",
  "document.approved",
  "document.rejected",
  "document.withdrawn",
  "document.removed",
  "session.state_saved",
  "session.flushed",
  "session.handed_over",
  "session.ended",
  "private.read",
  "private.exported",
  "export.made",
  "agent.created",
  "agent.roles_changed",
  "agent.frozen",
  "agent.unfrozen",
  "key.created",
  "key.revoked",
  "token.created",
  "token.revoked",
  "store.created",
  "store.changed",
  "grant.set",
  "grant.removed",
  "reviewer.named",
  "reviewer.removed",
  "kind.saved",
  "team.created",
  "team.restored",
  "team.budget_set",
  "team.consent_policy_set",
  "consent.recorded",
  "team.retention_set",
  "team.trace_retention_set",
  "team.index_limits_set",
  "member.invited",
  "member.joined",
  "member.role_changed",
  "member.removed",
  "member.password_changed",
  "member.password_reset",
  "member.provider_linked",
  "invitation.revoked",
] as const;

export type TokenScope = (typeof TOKEN_SCOPES)[number];
export type WriteOutcome = (typeof WRITE_OUTCOMES)[number];
export type Door = (typeof DOORS)[number];
export type ChangeType = (typeof CHANGE_TYPES)[number];
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

/** Why a candidate that matched the query was not served. */
export type DropReason =
  | "superseded"
  | "expired"
  | "archived"
  | "quarantined"
  | "not_valid_then"
  | "less_trusted"
  | "barely_related"
  | "overridden"
  | "other_files"
  | "redundant"
  | "already_in_context"
  | "outranked"
  | "below_min_score"
  | "over_budget";

/** Filters for the rows behind a bar of the overview, which counts several doors or actions as one. */
export const DOOR_GROUPS = ["recall_or_brief"] as const;
export const ACTION_GROUPS = ["turned_away"] as const;
export const STRENGTH_BANDS = ["strong", "fair", "weak", "faded"] as const;
export const DREAM_STATES = ["running", "done", "troubled", "undone"] as const;
export const IMPORT_STATUSES = ["running", "interrupted", "done", "undone"] as const;
