import { pathIn } from "./paths";
import { scriptsIn } from "./scripts";
import { symbolsIn } from "./symbols";

export interface FoundAnchor {
  type: "file" | "symbol" | "script";
  name: string;
}

const MAX_ANCHORS = 20;
const MAX_LENGTH = 200;
const CODE_SPAN = /`([^`\n]{1,300})`/;
/** Chinese runs on without spaces, so it belongs to a word only as a whole segment of a path. */
const WORD =
  /(?:[\w$@~%./\\:*#=+?&-]|(?<=\/)(?:[\p{L}\d_-]{1,40}(?=\/|\.[a-z])|\[{1,2}[\w.]{1,40}\]{1,2}|\(\w{1,40}\)(?=\/)))+(?:\(\))?/gu;
/** Most words are plain, and need no closer look. */
const MARKED = /[./_(]|.[A-Z]|file$/;
const SPACED_PATH = /^[\p{L}\d_.-]+\/[\p{L}\d_./ -]+\.\w+$/u;
const COMMAND_LINE = /\.\w+ | -| \S*\/|^(?:\.|bin|scripts)\//;

/** The paths, symbols and scripts that English or Chinese prose names. They may not exist in any repository. */
export function anchorsIn(text: string): FoundAnchor[] {
  const found = new Map<string, FoundAnchor>();
  for (const [index, part] of text.split(CODE_SPAN).entries()) {
    for (const anchor of index % 2 ? inCode(part.trim()) : inWords(part, false)) {
      found.set(`${anchor.type} ${anchor.name}`, anchor);
      if (found.size === MAX_ANCHORS) return [...found.values()];
    }
  }
  return [...found.values()];
}

function inCode(code: string): FoundAnchor[] {
  const isOneThing = !code.includes(" ") || (SPACED_PATH.test(code) && !COMMAND_LINE.test(code));
  if (isOneThing) return inWord(code, true);
  const call = /^[\w$.]+\(/.exec(code);
  return [...(call ? inWord(`${call[0]})`, true) : []), ...inWords(code, true)];
}

function inWords(text: string, isCode: boolean): FoundAnchor[] {
  const words = (text.match(WORD) ?? []).filter((word) => word.length <= MAX_LENGTH && MARKED.test(word));
  return [
    ...scriptsIn(text, isCode).map((name): FoundAnchor => ({ type: "script", name })),
    ...words.flatMap((word) => inWord(withoutPunctuation(word), false)),
  ];
}

function inWord(word: string, isCode: boolean): FoundAnchor[] {
  const [, file = word, symbol] = /^([^#]+)#(?!L\d)([\w$.-]+)(?:\(\))?$/.exec(word) ?? [];
  const path = word.endsWith(")") && !symbol ? undefined : pathIn(file, isCode);
  if (!path) return symbolsIn(word, isCode).map((name) => ({ type: "symbol", name }));
  // In a document, what follows the mark is a heading.
  const isSymbol = symbol && !symbol.includes("-") && !/\.(?:mdx?|html|rst)$/.test(path);
  return [isSymbol ? { type: "symbol", name: `${path}#${symbol}` } : { type: "file", name: path }];
}

/** Drops a sentence's punctuation and Markdown's emphasis. */
function withoutPunctuation(word: string): string {
  const bare = word.replace(/[.:?]{1,3}$/, "");
  return /^(\*{1,2})([^*/].*?)\1$/.exec(bare)?.[2] ?? bare;
}
