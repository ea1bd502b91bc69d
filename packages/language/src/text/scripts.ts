/** The body of a character class for Chinese, Japanese and Korean. Needs the `u` flag. */
export const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;

/** A run of letters and digits in any other script. */
export const ALPHANUMERIC = String.raw`(?:[a-zA-Z0-9]|(?![${CJK}])[\p{L}\p{N}])(?:[a-zA-Z0-9]|(?![${CJK}])[\p{L}\p{N}\p{M}])*`;

const ONE_CJK_CHARACTER = new RegExp(`^[${CJK}]$`, "u");

export function isCjkCharacter(text: string): boolean {
  return text.length <= 2 && ONE_CJK_CHARACTER.test(text);
}

export function isCjkPair(term: string): boolean {
  const characters = [...term];
  return characters.length === 2 && characters.every(isCjkCharacter);
}

/** Whether the Chinese rules should read a text, which may be mixed with English. */
export function isChinese(text: string): boolean {
  return /\p{sc=Han}/u.test(text);
}
