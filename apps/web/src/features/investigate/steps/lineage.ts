interface Linked {
  id: string;
  sourceIds: string[];
}

/** Each descendant once, right after what it was derived from, with how many steps lie between it and the root. */
export function lineage<One extends Linked>(rootId: string, derived: One[]): (One & { depth: number })[] {
  const seen = new Set([rootId]);
  function below(id: string, depth: number): (One & { depth: number })[] {
    const children = derived.filter((one) => one.sourceIds.includes(id) && !seen.has(one.id));
    for (const child of children) seen.add(child.id);
    return children.flatMap((child) => [{ ...child, depth }, ...below(child.id, depth + 1)]);
  }
  return below(rootId, 0);
}
