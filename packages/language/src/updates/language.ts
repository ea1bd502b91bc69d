const HAN = /\p{sc=Han}/u;

/** Whether the Chinese rules should read a text, which may be mixed with English. */
export function isChinese(text: string): boolean {
  return HAN.test(text);
}
