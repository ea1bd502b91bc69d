import { anyOf, setOf } from "./patterns";

/** These say how a thing is asked, not what is asked about, so a run is cut at them. */
const EMPTY_WORDS = new RegExp(
  anyOf(`
    为什么, 什么时候, 什么样, 什么, 甚么, 怎么样, 怎么办, 怎么, 怎样, 如何, 为何, 多少, 多久, 哪里, 哪儿, 哪个, 哪些,
    哪位, 哪种, 是不是, 有没有, 能不能, 可不可以, 是否, 请问, 告诉我, 我们, 你们, 他们, 她们, 它们, 咱们, 这个, 那个,
    这些, 那些, 一个, 一下
  `),
);
/** A pair with one of these nearly always straddles two words. */
const PARTICLES = new Set("的了吗呢吧啊呀嘛哦是谁哪啥");
/** Noise alone or with each other, but often half of a real word: 在线, 成都, 参与. */
const FUNCTION_CHARACTERS = new Set([
  ...PARTICLES,
  ..."我你您他她它们这那在和与及或也都就还又把被着之其而个么几很有为于のはがをにでとも",
]);
const WORDS_DESPITE_THAT = setOf("目的, 的士, 了解, 酒吧, 网吧, 贴吧, 标的");

/**
 * Single characters and overlapping pairs. A dictionary would cut a query and a memory differently, and
 * would not know new names; pairs need none.
 */
export function cjkTermsOf(run: string): string[] {
  const terms: string[] = [];
  for (const piece of run.split(EMPTY_WORDS)) {
    let previous = "";
    for (const character of piece) {
      if (previous && isMeaningfulPair(previous, character)) terms.push(previous + character);
      if (!FUNCTION_CHARACTERS.has(character)) terms.push(character);
      previous = character;
    }
  }
  return terms;
}

function isMeaningfulPair(first: string, second: string): boolean {
  if (PARTICLES.has(first) || PARTICLES.has(second)) return WORDS_DESPITE_THAT.has(first + second);
  return !FUNCTION_CHARACTERS.has(first) || !FUNCTION_CHARACTERS.has(second);
}
