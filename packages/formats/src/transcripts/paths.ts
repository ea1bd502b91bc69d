const MAX_SCANNED = 20_000;
const BETWEEN_WORDS = /[\s"'`,;=|<>{}，。；：、（）“”？！]+/;
const LINE_NUMBER = /(?::\d+|#L\d+)[\w:-]*$/;
const FILE_NAME = /^[^.]*[^.\d]\d*(?:\.[\w-]+)*\.[a-z]\w{0,9}$|^\.[a-z][\w.-]+$|^(?:Docker|Make)file$/i;
/** Chinese puts no space between a path and the words around it. */
const CHINESE_AROUND = /^\p{sc=Han}+(?=[@\w])|(?<=\.\w{1,10})\p{sc=Han}.*/gu;

/** The words of a prompt or a command that look like paths. */
export function pathsIn(text: string): string[] {
  return text
    .slice(0, MAX_SCANNED)
    .split(BETWEEN_WORDS)
    .filter((word) => word.length <= 300 && !/:\/\/|^-|[*$]/.test(word))
    .map((word) =>
      word
        .replace(CHINESE_AROUND, "")
        .replace(/^[@([]+|[)\].:!?]+$/g, "")
        .replace(LINE_NUMBER, ""),
    )
    .filter((word) => /[^/]\//.test(word) || FILE_NAME.test(word));
}
