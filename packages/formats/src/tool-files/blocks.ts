// The marked block in another tool's file. Only ASCII is matched, so these work on undecoded bytes too.

export const BEGIN = "<!-- memwarden:begin (written by Memwarden; edits in this block are overwritten) -->";
export const END = "<!-- memwarden:end -->";

const MARKER = /^[ \t]*<!--[ \t]*memwarden:(begin|end)\b(.*)/gim;
/** A marker in a block of code is only shown. */
const FENCED = /^ {0,3}(`{3,}(?!.*`)|~{3,}).*[\r\n][\s\S]*?^ {0,3}\1[`~]*[ \t]*$/gm;

class DamagedBlockError extends Error {
  override readonly name = "DamagedBlockError";
}

interface Span {
  start: number;
  end: number;
}

export function markedBlock(body: string): string {
  return `${BEGIN}\n${body}\n${END}`;
}

function markersIn(text: string): (Span & { opens: boolean; isWhole: boolean })[] {
  const markers = [...text.matchAll(MARKER)];
  const shown = markers.length > 0 ? [...text.matchAll(FENCED)] : [];
  return markers
    .filter(({ index }) => !shown.some((code) => code.index < index && index < code.index + code[0].length))
    .map(({ 0: line, 1: name = "", 2: rest = "", index }) => ({
      start: index,
      end: index + line.length,
      opens: name.toLowerCase() === "begin",
      isWhole: /^(?:(?!-->).)*-->[ \t]*$/.test(rest),
    }));
}

/** The file's one block. Where it is unclear which text is ours, this throws rather than guess. */
export function findBlock(text: string): Span | undefined {
  const markers = markersIn(text);
  const [first, second, third] = markers;
  function fail({ start }: Span, problem: string): never {
    throw new DamagedBlockError(`line ${text.slice(0, start).split(/\r\n?|\n/).length}: ${problem}`);
  }
  const broken = markers.find((marker) => !marker.isWhole);
  if (broken) fail(broken, 'this marker must stand alone on its line, and end in "-->"');
  if (!first) return undefined;
  if (!first.opens) fail(first, "this memwarden:end has no memwarden:begin above it");
  if (!second || second.opens) fail(first, `this memwarden:begin has no ${END} below it`);
  if (third) fail(third, "this marker is one too many, as a file holds one block");
  return { start: first.start, end: second.end };
}

/** Puts a block in place of the file's own, or else at its end. With no block, takes the file's own out. */
export function withBlock(text: string, block: string | undefined): string {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const lines = block?.replaceAll("\n", lineEnd);
  const span = findBlock(text);
  if (!span) {
    const gap = text === "" ? "" : /[\r\n]$/.test(text) ? lineEnd : lineEnd + lineEnd;
    return lines === undefined ? text : text + gap + lines + lineEnd;
  }
  const [before, after] = [text.slice(0, span.start), text.slice(span.end)];
  if (lines !== undefined) return before + lines + after;
  const rest = after.replace(/^(?:\r\n?|\n)/, "");
  // The blank line that was added with it goes with it.
  return rest === "" && before.endsWith(lineEnd + lineEnd) ? before.slice(0, -lineEnd.length) : before + rest;
}

/** What people wrote, on the same lines as before. Text after a damaged marker is taken for theirs. */
export function withoutOwnBlocks(text: string): string {
  const markers = markersIn(text);
  return markers.reduceRight((rest, { opens, start }, index) => {
    const next = markers[index + 1];
    if (!opens || !next || next.opens) return rest;
    return rest.slice(0, start) + rest.slice(start, next.end).replace(/[^\r\n]/g, "") + rest.slice(next.end);
  }, text);
}
