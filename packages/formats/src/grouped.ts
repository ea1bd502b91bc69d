/** `Map.groupBy`, which Node 20 lacks. */
export function grouped<Item>(rows: Item[], keyOf: (row: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups;
}
