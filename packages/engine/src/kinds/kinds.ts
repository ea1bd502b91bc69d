import type { Kind } from "@memwarden/db";
import type { AnyContext } from "../context";
import { EngineError } from "../errors";

export function kindsOf({ db, actor }: AnyContext): Promise<Kind[]> {
  return db.kind.findMany({ where: { teamId: actor.teamId }, orderBy: [{ layer: "asc" }, { name: "asc" }] });
}

export function kindNamed(kinds: Kind[], name: string): Kind {
  const kind = kinds.find((candidate) => candidate.name === name.toLowerCase());
  if (kind) return kind;
  const names = kinds.map((candidate) => candidate.name).join(", ");
  throw new EngineError("BAD_REQUEST", `This team has no kind "${name}". Use one of: ${names}.`);
}
