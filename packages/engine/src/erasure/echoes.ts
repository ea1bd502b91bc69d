import type { MemoryVersion } from "@memwarden/db";
import { placeholdersIn } from "@memwarden/language/personal/placeholder";
import { resemblance } from "@memwarden/language/text/resemblance";
import { passagesOf, wordsOf } from "./passages";

/** How closely a text is tied to the memory: a dream drew it from there, its session wrote or read it, or not at all. */
export type Tie = "cited" | "session" | "none";

/** Shares of a statement's words that a passage must have. */
const SHARE = { most: 0.8, half: 0.5 };
/** A word with a digit, or with a capital where no sentence starts. */
const NAME = /\S*\d\S*|(?<=[^.!?\s]\s{1,3})\p{Lu}\S*|(?<=\p{sc=Han})\p{Lu}\w*/gu;
/** Chinese has no capitals, so a name is known by what introduces it. Its end is not marked, and its opening is enough. */
const CHINESE_NAME =
  /(?<=叫[做作]?|[名称]为|(?:代号|名字|名称|昵称|[系责]人)[是为::]|[《「『“])(?![做作])\p{sc=Han}{2}/gu;

type Said = Pick<MemoryVersion, "text" | "value" | "why" | "howToApply">;

export function wordsOfVersions(versions: Said[]): Set<string> {
  return wordsOf(
    versions.flatMap(({ text, value, why, howToApply }) => [text, value, why, howToApply]).join("\n"),
  );
}

/** The words that would give a memory away by themselves. */
export function namesIn(versions: Said[]): Set<string> {
  const names = versions.flatMap(({ text, value }) => [
    value,
    ...(text.match(NAME) ?? []),
    ...(text.match(CHINESE_NAME) ?? []),
    ...placeholdersIn(text),
  ]);
  return wordsOf(names.join("\n"));
}

/**
 * Whether a passage says what an erased memory did, in other words. `own` are the words that no other memory has:
 * a passage without any is more likely about one of those others.
 */
export function echoOf(versions: Said[], own: Set<string>): (passage: string, tie: Tie) => boolean {
  const names = namesIn(versions);
  const texts = new Set(versions.flatMap(({ text, why, howToApply }) => [text, why ?? "", howToApply ?? ""]));
  const statements = [...texts].flatMap(passagesOf).map(({ text }) => ({ text, words: [...wordsOf(text)] }));

  return (passage, tie) => {
    if (statements.length === 0) return false;
    const said = wordsOf(passage);
    return statements.some(({ text, words }) => {
      const shared = words.filter((word) => said.has(word));
      if (shared.length === 0) return false;
      if (tie === "cited") return true;
      const share = shared.length > 1 ? shared.length / words.length : 0;
      const isOwn = shared.some((word) => own.has(word));
      const isNamed = shared.some((word) => own.has(word) && names.has(word));
      if (tie === "session" && (isNamed || (isOwn && share >= SHARE.half))) return true;
      if ((isOwn && share >= SHARE.most) || (isNamed && share >= SHARE.half)) return true;
      return share > 0 && resemblance(passage, text) !== undefined;
    });
  };
}
