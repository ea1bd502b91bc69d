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

/** A lesson, with what settles its standing among the others of its session. */
export type Draft = Lesson & {
  speaker?: string | null;
  /** It was said in order to set something right. */
  corrects?: boolean;
  /** The value that it turns down. */
  wrong?: string;
};

/** A turn of the user or the assistant, cut down to the words that may be believed. */
export type Spoken = {
  role: "user" | "assistant";
  text: string;
  index: number;
  speaker?: string | null;
  /** Something was left out. */
  isCut: boolean;
};
