import type { Me } from "@memwarden/client";

export function describeHolder({ type, name, team, role, scopes = [] }: Me): string {
  return type === "agent"
    ? `the agent "${name}" of ${team.name}`
    : `${name}, a ${role} of ${team.name} (${scopes.join(", ")})`;
}
