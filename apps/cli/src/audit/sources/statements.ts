import type { Instruction } from "@memwarden/formats/instructions/index";
import { labelOf } from "@memwarden/language/audit/mood";
import { sentencesIn } from "@memwarden/language/audit/sentences";
import { isIllustration, standingAlone } from "@memwarden/language/audit/setting";
import type { Evidence } from "../finding";
import type { Scope } from "./scope";

/** One sentence of a file or a memory, ready to be compared. */
export interface Statement {
  /** Reworded where it must be to stand alone. The evidence has it as written. */
  text: string;
  /** The headings and lead-ins above it. */
  setting: string[];
  scope: Scope;
  evidence: Evidence;
}

export function statementsOf(file: string, instructions: Instruction[], scope: Scope): Statement[] {
  const title = titleOf(instructions);
  return instructions.flatMap((instruction) => {
    const above = [...instruction.headings, ...instruction.leadIns];
    const setting = above.filter((text) => text !== title);
    if (instruction.type !== "text" || isIllustration(setting)) return [];
    const label = labelOf(instruction.text);
    return sentencesIn(instruction.text).map(({ text, line }, index) => ({
      // What follows the first sentence under "Never:" explains it.
      text: standingAlone(text, index === 0 ? above.at(-1) : undefined),
      setting: label && index > 0 ? [...setting, label] : setting,
      scope,
      evidence: { file, line: instruction.line + line, text },
    }));
  });
}

/** A heading above the whole file names the project or the file, and limits nothing within it. */
export function titleOf(instructions: Instruction[]): string | undefined {
  const [first, ...others] = instructions.filter(({ type }) => type === "heading");
  const isAboveAll = first === instructions[0] && others.every(({ headings }) => headings[0] === first?.text);
  return isAboveAll ? first?.text : undefined;
}
