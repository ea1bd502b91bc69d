import { useWorkspace } from "@/features/shell/workspace";

/** The kinds that a grant can let past review. Permanent memory always needs a person. */
export function useTrustableKinds(): string[] {
  return useWorkspace().kinds.flatMap(({ name, layer }) => (layer === "long_term" ? name : []));
}
