import { BLOCK_OPENING } from "./block";
import { HOW_TO_APPLY, WHY } from "./lines";

// Recognising Memwarden's own prompt text when an agent writes it back.

const squeeze = (text: string): string => text.replace(/\s+/g, " ");

export function isPromptBlock(text: string): boolean {
  return squeeze(text).includes(squeeze(BLOCK_OPENING));
}

/** The sentences of a text, without the bullets, labels and notes that a recall puts around them. */
export function statementsIn(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !line.startsWith(WHY) && !line.startsWith(HOW_TO_APPLY))
    .map((line) => line.replace(/^(?:[-*•] )?(?:\[[^\]]* · [^\]]*\] )?/, ""))
    .flatMap((line) => line.split(/(?<=[.!?;])\s+|(?<=[。！？；])/))
    .filter((statement) => statement !== "");
}
