/** What the servers have acknowledged, kept outside them. */
export class Ledger {
  readonly memories: { id: string; text: string }[] = [];
  readonly approvals: { id: string }[] = [];
  readonly turns: { session: string; ref: string }[] = [];
  /** How many records of each import. */
  readonly imports = new Map<string, number>();
  /** Those that dreams answered with. */
  readonly changes: { id: string }[] = [];
  readonly traces: { id: string }[] = [];
  /** Acknowledged or not, each must be there whole or not at all. Its texts start with its mark. */
  readonly batches: { mark: string; size: number }[] = [];
  /** Ended sessions that hold one lesson each, for a dream to find. */
  readonly lessons: { session: string }[] = [];

  /** For SQL to read. */
  toJSON(): object {
    return { ...this, imports: [...this.imports].map(([id, done]) => ({ id, done })) };
  }

  get size(): number {
    const { memories, approvals, turns, changes, traces } = this;
    const imported = [...this.imports.values()].reduce((sum, done) => sum + done, 0);
    return [memories, approvals, turns, changes, traces].reduce((sum, list) => sum + list.length, imported);
  }
}
