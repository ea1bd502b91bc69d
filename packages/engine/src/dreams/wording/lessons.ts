import { candidatesIn } from "../../distill/wording/candidates";
import type { Said } from "../../distill/wording/said";
import type { StatementKind } from "../../distill/wording/statement-kind";

export interface Lesson {
  /** Self-contained. */
  text: string;
  kind: StatementKind;
  evidence: "user_stated" | "observed" | "inferred";
  why?: string;
  /** Indexes into `turns`: the one that says it comes last. */
  turns: number[];
  /** True: worth a memory by itself. False: becomes one only if an independent session says the same. */
  firm: boolean;
}

/** What a finished conversation teaches. Turns before index `from` are only context. */
export function lessonsIn(turns: Said[], from: number): Lesson[] {
  return turns.flatMap((turn, index) =>
    index < from
      ? []
      : candidatesIn([turn], turns.slice(0, index)).memories.map(({ asked: _, ...memory }) => ({
          ...memory,
          turns: [index],
          firm: true,
        })),
  );
}
