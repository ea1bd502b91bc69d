import { dropSecrets } from "./sensitive/secrets";

/** Free text on its way into the database. Every stored text that is not a memory passes through here. */
export function scrub(text: string): string;
export function scrub(text: string | undefined): string | null;
export function scrub(text: string | undefined): string | null {
  return text === undefined ? null : dropSecrets(text).text;
}
