/** What a check noticed in the wording of a draft. */
export type Cue = {
  /** The words that gave it away, short enough to show to the agent. */
  words: string;
  /** The gate may act on a certain cue. Any other only flags the memory. */
  certain: boolean;
};

const MAX_LENGTH = 60;

export function cueOf(words: string, certain: boolean): Cue {
  const characters = [
    ...words
      .slice(0, 4 * MAX_LENGTH)
      .replace(/^[\s,.;:!?。]+/, "")
      .trim(),
  ];
  const ellipsis = characters.length > MAX_LENGTH ? "…" : "";
  return { words: characters.slice(0, MAX_LENGTH).join("") + ellipsis, certain };
}

/** The first of the patterns that matches, as a cue. */
export function findCue(text: string, patterns: RegExp[], certain: boolean): Cue | undefined {
  for (const pattern of patterns) {
    const match = pattern.exec(text);
    if (match) return cueOf(match[0], certain);
  }
  return undefined;
}
