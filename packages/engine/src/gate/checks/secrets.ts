import { termsOf } from "@memwarden/language/text/terms";
import { SECRET_MARK } from "../../sensitive/secrets";
import type { Check } from "../check";

export const checkSecrets: Check = ({ memory, secrets }) => {
  if (secrets.length === 0) return;
  const saysMore = termsOf(memory.version.text.replaceAll(SECRET_MARK, " ")).length > 0;
  return {
    code: "secret",
    outcome: saysMore ? "stored" : "refused",
    cue: secrets.join(", "),
    message: "A secret was dropped from the text. Remember where a secret is kept, never its value.",
  };
};
