import { phraseOf } from "../../distill/wording/phrase";
import { kindOf } from "../../distill/wording/statement-kind";

/** Whether a text tells of a taste, or of the speaker or user as a person. */
export function isPersonal(text: string): boolean {
  return kindOf(phraseOf(text)) === "preference";
}
