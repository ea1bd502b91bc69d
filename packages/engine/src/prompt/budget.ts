import { clipToTokens, estimateTokens } from "@memwarden/language/text/tokens";
import { BLOCK_CLOSING, BLOCK_OPENING, blockOf } from "./block";

/** Below this, a clipped item would be little more than its label. */
const SHORTEST_CLIP = 60;

/** A prompt block that never grows past its token budget. */
export class BudgetedBlock {
  private readonly lines: string[] = [];
  private left: number;

  constructor(maxTokens: number) {
    this.left = maxTokens - costOf(BLOCK_OPENING) - costOf(BLOCK_CLOSING);
  }

  /** Adds the text if it fits, keeping `reserve` tokens for what follows. */
  add(text: string, reserve = 0): boolean {
    const cost = costOf(text);
    if (cost > this.left - reserve) return false;
    this.lines.push(text);
    this.left -= cost;
    return true;
  }

  /** For what matters too much to leave out just because it is long. */
  addClipped(text: string, reserve = 0): boolean {
    const room = this.left - reserve - 1;
    return this.add(text, reserve) || (room >= SHORTEST_CLIP && this.add(clipToTokens(text, room), reserve));
  }

  get room(): number {
    return this.left;
  }

  toString(): string {
    return blockOf(this.lines);
  }
}

export function costOf(line: string): number {
  return estimateTokens(line) + 1;
}
