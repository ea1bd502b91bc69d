/** Remembers the answers of a pure function, within a bound on the keys' total length. */
export function memoize<T>(compute: (key: string) => T, maxCharacters: number): (key: string) => T {
  // Two generations: what is still in use is copied forward, and the rest goes with the older map.
  let recent = new Map<string, T>();
  let older = new Map<string, T>();
  let characters = 0;

  return (key) => {
    const remembered = recent.get(key);
    if (remembered !== undefined) return remembered;
    const value = older.get(key) ?? compute(key);
    characters += key.length;
    if (characters > maxCharacters / 2) {
      older = recent;
      recent = new Map();
      characters = key.length;
    }
    // A copy, since a key that was sliced from a long text would keep all of that text alive.
    recent.set(structuredClone(key), value);
    return value;
  };
}
