import type pg from "pg";
import type { Role } from "../generated/client";

interface Since {
  id: string;
  at: Date;
}

/** Who may get in, according to a database that a restore is about to replace. */
export interface PresentAccess {
  /** With the time of their last audit event. */
  teams: Since[];
  revokedKeys: Since[];
  revokedTokens: Since[];
  frozenAgents: Since[];
  /** People who were removed or given another role: when that last happened, and the role that they have now. */
  changedMembers: (Since & { teamId: string; role: Role | null })[];
  openInvitationIds: string[];
  signInIds: string[];
}

/** It reads only what the first migration made, since the database may stand at any. */
export async function readAccess(connection: pg.ClientBase): Promise<PresentAccess> {
  const ids = async (from: string): Promise<string[]> =>
    (await connection.query<{ id: string }>(`SELECT id FROM ${from}`)).rows.map(({ id }) => id);
  const since = async <Row extends Since>(select: string): Promise<Row[]> => {
    // The columns have no zone, and the driver would read them in this machine's.
    const { rows } = await connection.query<{ row: Row }>(
      `SELECT to_jsonb(t) || jsonb_build_object('at', at AT TIME ZONE 'UTC') AS row FROM (${select}) t WHERE at IS NOT NULL`,
    );
    return rows.map(({ row }) => ({ ...row, at: new Date(row.at) }));
  };
  return {
    teams: await since(`SELECT "teamId" AS id, max("createdAt") AS at FROM audit_event GROUP BY 1`),
    revokedKeys: await since(`SELECT id, "revokedAt" AS at FROM agent_key`),
    revokedTokens: await since(`SELECT id, "revokedAt" AS at FROM personal_token`),
    frozenAgents: await since(`SELECT id, "frozenAt" AS at FROM agent`),
    changedMembers: await since(
      `SELECT e."targetId" AS id, e."teamId", m.role, max(e."createdAt") AS at
       FROM audit_event e LEFT JOIN membership m ON m."teamId" = e."teamId" AND m."userId" = e."targetId"
       WHERE e.action IN ('member.removed', 'member.role_changed') GROUP BY 1, 2, 3`,
    ),
    openInvitationIds: await ids(`invitation WHERE "acceptedAt" IS NULL`),
    signInIds: await ids("sign_in"),
  };
}
