import type { Holds } from "./relations";
import type { Value } from "./value";

/** What one clause says holds now. */
export interface Statement {
  /** What it is about, as written. Empty for the team itself. */
  subject: string;
  /** The key of the subject's last word. */
  head?: string;
  /** What the verb adds to the subject: "location" for "lives in". */
  attribute: string;
  /** The case in which it holds: "for tests", "in staging". */
  scope: string;
  /** The keys of all three, which two statements share when they settle the same matter. */
  matter: string[];
  value: Value;
  /** What leads to the value: "be", or the preposition after a verb that is not a known one. */
  link?: string;
  holds: Holds;
  negated: boolean;
  /** How it tells of a change: with a word such as "now", or with a verb such as "switched". */
  change?: "marked" | "announced";
  former?: Value;
  isRule: boolean;
  unsure: boolean;
  saysMore: boolean;
}

/** The part of a statement that the verb and its neighbours give. */
export type Core = Pick<Statement, "subject" | "attribute" | "scope" | "value" | "holds"> &
  Partial<Pick<Statement, "link" | "negated" | "change" | "former">>;
