const KEYWORDS =
  "function|class|interface|type|enum|const|let|var|val|def|fn|fun|func|struct|trait|module|model|object|record|message|static";
/** Lines at a definition's own depth that still belong to it. */
const CONTINUATION = /^(?:[)\]}{>|]|end\b|where\b)/;
const IDENTIFIER = /[\p{L}\p{N}_$]+/gu;

export function identifiersIn(code: string): string[] {
  return code.match(IDENTIFIER) ?? [];
}

/**
 * A symbol's own lines, without their spacing: its definition, or else the lines that mention it. Empty when
 * the code lacks it. It goes by indentation, which serves every language that is formatted as usual.
 */
export function linesOf(symbol: string, code: string): string {
  const names = identifiersIn(symbol);
  const name = names.pop() ?? "";
  let lines = code.split("\n").filter((line) => line.trim());
  for (const owner of names) {
    const body = definitions(owner, lines);
    if (definitions(name, body).length > 0) lines = body;
  }
  const defined = definitions(name, lines);
  const own = defined.length > 0 ? defined : lines.filter((line) => mentions(line, name));
  return own.map((line) => line.trim().replace(/\s+/g, " ")).join("\n");
}

function definitions(name: string, lines: string[]): string[] {
  const word = `${name.replaceAll("$", "\\$")}(?![\\w$])`;
  const shapes = [
    // `function open`, `def self.open`, `func (s *Store) Open`
    `\\b(?:${KEYWORDS})[ *]{1,3}(?:self\\.|\\([^()]{0,80}\\) )?${word}`,
    // `public void open(…) {`, with the brace or the parameters perhaps on the next line
    `^\\s*(?!\\s|(?:return|await|new|if|else|throw)\\b)(?:[\\w<>\\[\\],?*&:]+ ){0,6}\\*?${word}(?:<[^(]*>)?\\((?:(?!=>).)*\\{\\s*$`,
    `^\\s*(?!\\s|(?:return|await|new|if|else|throw)\\b)(?:[\\w<>\\[\\],?*&:]+ ){1,6}\\*?${word}\\([^;]*$`,
    // `OPEN = …`, `open: …`
    `^\\s*(?:[\\w.]+[. ]){0,4}["']?${word}["']?\\??\\s*[:=](?!=)`,
  ];
  const mentioning = [...lines.keys()].filter((index) => mentions(lines[index] ?? "", name));
  for (const shape of shapes.map((source) => new RegExp(source))) {
    const starts = mentioning.filter((index) => shape.test(lines[index]?.slice(0, 300) ?? ""));
    const outermost = starts.reduce((least, index) => Math.min(least, depthOf(lines[index])), Infinity);
    const own = starts.filter((index) => depthOf(lines[index]) === outermost);
    if (own.length > 0) return own.flatMap((index) => blockAt(index, lines));
  }
  return [];
}

function blockAt(start: number, lines: string[]): string[] {
  const depth = depthOf(lines[start]);
  const belongs = (line: string): boolean =>
    depthOf(line) > depth || (depthOf(line) === depth && CONTINUATION.test(line.trimStart()));
  const end = lines.findIndex((line, index) => index > start && !belongs(line));
  return lines.slice(start, end < 0 ? undefined : end);
}

function mentions(line: string, name: string): boolean {
  return line.includes(name) && identifiersIn(line).includes(name);
}

function depthOf(line = ""): number {
  return line.length - line.trimStart().length;
}
