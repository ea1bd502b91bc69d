import type { ReactNode } from "react";
import { useTerm } from "@/i18n/use-term";

/** A built-in kind has a name in each language. A team's own shows as it is. */
export function KindName({ kind }: { kind: string }): ReactNode {
  return useTerm()("kind", kind);
}
