export interface Scope {
  project: string | null;
  subject: string | null;
}

export function scopeOf(input: Partial<Scope>): Scope {
  return { project: input.project ?? null, subject: input.subject ?? null };
}

export function isSameScope(first: Scope, second: Scope): boolean {
  return first.project === second.project && first.subject === second.subject;
}

/** Whether something stored under `stored` is served to a read that names `named`. */
export function isServedIn(stored: Scope, named: Scope): boolean {
  return (
    (stored.project ?? named.project) === named.project && (stored.subject ?? named.subject) === named.subject
  );
}

/** `isServedIn` as a database filter. */
export function servedIn(named: Scope): { AND: { OR: Partial<Scope>[] }[] } {
  return {
    AND: [
      { OR: [{ project: null }, { project: named.project }] },
      { OR: [{ subject: null }, { subject: named.subject }] },
    ],
  };
}
