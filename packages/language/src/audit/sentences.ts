export interface Sentence {
  /** On one line. */
  text: string;
  /** How many line breaks come before it. */
  line: number;
}

const CODE_SPAN = /`[^`]{1,300}`/g;
const END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|cf|\d))[.!?]\s+(?![a-z])|(?<=\d)\.\s+(?=[A-Z])|[。！？](?![。！？”」）)])\s*/g;

export function sentencesIn(text: string): Sentence[] {
  const masked = text.replace(CODE_SPAN, (code) => "_".repeat(code.length));
  const ends = [...masked.matchAll(END)].map((match) => match.index + match[0].length);
  const sentences: Sentence[] = [];
  let [start, line] = [0, 0];
  for (const end of [...ends, text.length]) {
    const lines = text.slice(start, end).split("\n");
    // Chinese is wrapped without a space.
    const joined = lines.join("\n").replace(/(?<=\p{sc=Han})\n(?=\p{sc=Han})/gu, "");
    if (/\p{L}/u.test(joined)) sentences.push({ text: joined.replace(/\s+/g, " ").trim(), line });
    [start, line] = [end, line + lines.length - 1];
  }
  return sentences;
}
