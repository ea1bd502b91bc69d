import type { Role } from "@memwarden/db";
import type { Actor, AgentContext, Context, PersonContext } from "../context";
import { EngineError } from "../errors";
import type { TokenScope } from "../vocabulary";

/** A person needs both the role and, when using a token, its scope. */
const PERMISSIONS = {
  read: { roles: ["lead", "member", "viewer"], scope: "read" },
  /** Their own tokens and their own demo team. */
  personal: { roles: ["lead", "member", "viewer"], scope: "write" },
  write: { roles: ["lead", "member"], scope: "write" },
  approve: { roles: ["lead", "member"], scope: "approve" },
  dream: { roles: ["lead"], scope: "write" },
  repair: { roles: ["lead"], scope: "write" },
  investigate: { roles: ["lead"], scope: "read" },
  /** Quarantining, reverting and rolling back, and undoing a dream. */
  contain: { roles: ["lead"], scope: "approve" },
  reveal: { roles: ["lead"], scope: "approve" },
  configure: { roles: ["lead"], scope: "admin" },
} satisfies Record<string, { roles: Role[]; scope: TokenScope }>;

export type Permission = keyof typeof PERMISSIONS;

function denial(actor: Actor, permission: Permission): string | undefined {
  const { roles, scope }: { roles: Role[]; scope: TokenScope } = PERMISSIONS[permission];
  if (actor.type === "agent") return "An agent key cannot do this. Use a person's token, or the dashboard.";
  if (!roles.includes(actor.role)) return `A ${actor.role} cannot do this. Ask a lead of the team.`;
  if (!actor.scopes.includes(scope)) {
    return `This token lacks the "${scope}" scope. Make one that has it under Tokens in the dashboard.`;
  }
}

export function may(actor: Actor, permission: Permission): boolean {
  return denial(actor, permission) === undefined;
}

export function requirePerson(context: Context, permission: Permission): asserts context is PersonContext {
  const reason = denial(context.actor, permission);
  if (reason) throw new EngineError("FORBIDDEN", reason);
}

export function requireAgent(context: Context): asserts context is AgentContext {
  if (context.actor.type !== "agent") {
    throw new EngineError(
      "FORBIDDEN",
      "This needs an agent key, not a person's token. POST /agents makes one.",
    );
  }
}

/** For what both may do: an agent is limited by its grants instead. */
export function requireAgentOr(context: Context, permission: Permission): void {
  if (context.actor.type === "person") requirePerson(context, permission);
}
