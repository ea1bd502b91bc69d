import { BLOCK_CLOSING, BLOCK_OPENING, BLOCK_TAG } from "./block";
import { HOW_TO_APPLY, WARNING, WHY } from "./lines";

// Recognising Memwarden's own prompt text when an agent writes it back.

const squeeze = (text: string): string => text.replace(/\s+/g, " ");

export function isPromptBlock(text: string): boolean {
  return squeeze(text).includes(squeeze(BLOCK_OPENING));
}

export function withoutPromptBlocks(text: string): string {
  const [before = "", ...blocks] = text.split(BLOCK_TAG);
  const rest = blocks.map((block) => {
    // Somebody may just be talking about the tag. A block that was cut off runs to the end.
    if (!isPromptBlock(BLOCK_TAG + block.slice(0, 200))) return BLOCK_TAG + block;
    return block.split(BLOCK_CLOSING).slice(1).join(BLOCK_CLOSING);
  });
  return before + rest.join("");
}

/** The sentences of a text, without the bullets, labels and notes that a recall puts around them. */
export function statementsIn(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => ![WHY, HOW_TO_APPLY, WARNING].some((note) => line.startsWith(note)))
    .map((line) => line.replace(/^(?:[-*•] )?(?:\[[^\]]* · [^\]]*\] )?/, ""))
    .flatMap((line) => line.split(/(?<=[.!?;])\s+|(?<=[。！？；])/))
    .filter((statement) => statement !== "");
}
