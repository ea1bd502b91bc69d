import type { Prisma } from "@memwarden/db";

export const agentView = {
  owner: { select: { id: true, name: true } },
  store: { select: { id: true } },
  keys: { omit: { hash: true }, orderBy: { id: "asc" } },
} satisfies Prisma.AgentInclude;

export type AgentView = Prisma.AgentGetPayload<{ include: typeof agentView }>;
