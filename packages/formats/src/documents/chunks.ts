import { type Block, squeeze } from "./block";
import { divide } from "./divide";
import { MAX_CHUNK_TOKENS, piecesOf } from "./pieces";

const SECTION_SEPARATOR = " › ";
/** Anything longer is a paragraph in a heading's dress. */
const LONGEST_HEADING = 160;

export interface Chunk {
  /** The headings above it, from the outermost. */
  section: string;
  text: string;
  page?: number;
}

type Heading = Extract<Block, { type: "heading" }>;

/** A chunk lies within one section and one page, so that its citation is exact. */
export function chunksOf(blocks: Block[]): Chunk[] {
  const runs: { section: string; page?: number; pieces: string[] }[] = [];
  let path: Heading[] = [];
  const add = (block: Block): void => {
    const section = path.map((heading) => squeeze(heading.text)).join(SECTION_SEPARATOR);
    const last = runs.at(-1);
    const run =
      last?.section === section && last.page === block.page
        ? last
        : { section, page: block.page, pieces: [] };
    if (run !== last) runs.push(run);
    for (const piece of piecesOf(block)) if (piece) run.pieces.push(piece);
  };

  for (const [index, block] of blocks.entries()) {
    if (isHeading(block)) {
      path = [...path.filter((heading) => heading.level < block.level), block];
      const next = blocks[index + 1];
      // With nothing under it, its words would be lost.
      if (!next || (isHeading(next) && next.level <= block.level)) add(block);
    } else add(block);
  }
  return runs.flatMap(({ pieces, ...place }) =>
    divide(pieces, MAX_CHUNK_TOKENS).map((group) => ({ ...place, text: group.join("\n\n") })),
  );
}

export function isHeading(block: Block): block is Heading {
  return block.type === "heading" && block.text.length <= LONGEST_HEADING;
}
