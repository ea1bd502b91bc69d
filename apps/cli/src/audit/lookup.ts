import { isWord, termsOf } from "@memwarden/language/text/terms";

/** A word in more texts than this tells little, and counting it would cost a pass over them all. */
const MAX_TEXTS_PER_WORD = 200;

/** An item with several keys is in several groups. */
export function groupBy<Item>(items: Iterable<Item>, keysOf: (item: Item) => string[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(item);
    }
  return groups;
}

/** Finds the few items that share the rarest words with a text, so that only those need a close comparison. */
export function neighboursAmong<Item extends { text: string }>(
  items: Item[],
  limit = 12,
): (text: string) => Item[] {
  const wordsOf = (text: string) => termsOf(text).filter(isWord);
  const index = groupBy(items, ({ text }) => wordsOf(text));
  return (text) => {
    const scores = new Map<Item, number>();
    for (const word of new Set(wordsOf(text))) {
      const holders = index.get(word) ?? [];
      if (holders.length > MAX_TEXTS_PER_WORD) continue;
      for (const item of holders) scores.set(item, (scores.get(item) ?? 0) + 1 / holders.length);
    }
    return [...scores]
      .sort(([a, ours], [b, theirs]) => theirs - ours || a.text.length - b.text.length)
      .slice(0, limit)
      .map(([item]) => item);
  };
}
