import type { Prisma } from "@memwarden/db";

export function finishedDemo(userId: string): Prisma.TeamWhereInput {
  return { isDemo: true, memberships: { some: { userId } } };
}

/** Being built, or left by a crash. It has no member yet, so the audit log says whose it is. */
export function unfinishedDemos(userId: string): Prisma.TeamWhereInput {
  return {
    isDemo: true,
    memberships: { none: {} },
    auditEvents: { some: { action: "team.created", actorId: userId } },
  };
}
