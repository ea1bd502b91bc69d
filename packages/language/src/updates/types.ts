/** The one thing that a statement claims. Entity and attribute are canonical, and the value is as written. */
export interface Claim {
  entity: string;
  attribute: string;
  value: string;
  multiValued: boolean;
}

export interface Change {
  /** What the change is about ("login"), when the words tell. */
  topic?: string;
  /** The value that no longer holds, as written. */
  from?: string;
  /** The value that holds now. None for "we no longer use X". */
  to?: string;
}

export interface Update extends Change {
  /** The earlier text can be replaced with no person looking. */
  certain: boolean;
}
