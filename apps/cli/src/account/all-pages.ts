/** Every item of a list that the server sends in slices. */
export async function allPages<Item>(
  sliceAt: (cursor: string | undefined) => Promise<{ items: Item[]; nextCursor: string | null }>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const slice = await sliceAt(cursor);
    items.push(...slice.items);
    cursor = slice.nextCursor ?? undefined;
  } while (cursor);
  return items;
}
