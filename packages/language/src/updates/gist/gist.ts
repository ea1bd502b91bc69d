import { plain } from "../../cues/prose";
import { memoize } from "../../text/memoize";
import { isChinese } from "../../text/scripts";
import { withEnglishDigits } from "../../text/statement/numbers";
import { isPastForm, stemOf } from "../../text/stem";
import { compact } from "../chinese/clauses";
import { SERIES } from "../english/measures";
import type { Role } from "./lexicon";
import { type Outline, outlineOf } from "./outline";
import { type Token, tokensIn } from "./tokens";

/** A short note as its telling words and its values, whatever their order. */
export interface Gist extends Omit<Outline, "subject" | "value"> {
  text: string;
  tokens: Token[];
  /** Those of the tokens that say what the note is about. */
  words: Token[];
  values: Token[];
  /** The words of its subject and of its one value, where a reader found them. */
  subject: Token[];
  value: Token[];
  speaker?: Role;
  /** How it tells that things were otherwise before. */
  news?: "now" | "changed" | "ended";
}

/** A longer text says several things, and its words no longer belong together. A Chinese character counts thrice. */
const MAX_LENGTH = 150;
const NEWS = ["ended", "changed", "now"] as const;
const UNNAMED = /^(?:it|s?he|they)\b|^[他她它]/i;
const BEFORE_PARTICIPLE = /^(?:is|are|am|be|been|s|re|has|have|ve|gets?|the)$/i;
/** What happened once and stays true. */
const LASTING = /^(?:birth|death|hometown|school|major|author|founder|maker|director|owner|limit)$/;
/** 了 or 过 after a verb, but not where a count has come about. */
const CHINESE_EVENT =
  /(?<![为除养有]|今年.*|已经.*)了(?!解|$)|去.*了$|[去来到做用看吃见住学试读写玩当待出]过(?![期滤程])|耗时|用时/;

/** False for a long text, and for one that denies, adds, or tells of something that merely happened. */
export const gistOf = memoize((written): Gist | false => {
  if (written.length > MAX_LENGTH) return false;
  const text = (isChinese(written) ? compact(written) : withEnglishDigits(plain(written))).replace(
    /[.!。]$/,
    "",
  );
  if (text.replace(/\p{sc=Han}/gu, "...").length > MAX_LENGTH || UNNAMED.test(text)) return false;
  const tokens = tokensIn(text).map(labelled);
  const having = (...roles: Role[]): Token[] => tokens.filter(({ role }) => roles.includes(role));
  const news = NEWS.find((role) => having(role).length > 0);
  if (news !== "ended" && having("aside").length > 0) return false;
  const isSureNews = news === "ended" || news === "changed";
  if (!isSureNews && tellsOfEvent(text, tokens, news !== undefined)) return false;

  const { subject, value, ...outline } = outlineOf(written);
  const words = having("word", "notion");
  const within = (phrase: string): Token[] => {
    const start = text.toLowerCase().indexOf(phrase.toLowerCase());
    return words.filter((word) => start >= 0 && word.start >= start && word.end <= start + phrase.length);
  };
  return {
    ...outline,
    text,
    tokens,
    words,
    values: having("value"),
    subject: within(subject),
    value: within(value),
    speaker: having("me", "us")[0]?.role,
    news,
  };
}, 200_000);

/** In "order 41 is late" the number tells which one is meant, and is a word like any other. */
function labelled(token: Token, at: number, tokens: Token[]): Token {
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  // In "the extended warranty" nothing has changed.
  if (token.role === "changed" && /^(?:the|an?)$/.test(before?.key ?? "")) return { ...token, role: "word" };
  if (token.shape !== "number" || !/^[\d.]+$/.test(token.written)) return token;
  const isAfterNoun = before?.role === "word" || (before?.role === "light" && after?.role !== "word");
  const counts =
    after &&
    after.role !== "link" &&
    /^[a-z]{2,}[^s]s$/.test(after.written) &&
    !/^\p{Lu}/u.test(before?.written ?? "");
  const isLabel = after ? isAfterNoun && !counts && (after.role !== "case" || after.key === "of") : false;
  return isLabel || isNumberInSeries(before)
    ? { ...token, role: "word", key: `#${token.key}`, shape: undefined }
    : token;
}

function isNumberInSeries(before: Token | undefined): boolean {
  return (
    before !== undefined &&
    (SERIES.test(stemOf(before.written.toLowerCase())) || /^[第单]$/.test(before.written))
  );
}

function tellsOfEvent(text: string, tokens: Token[], isRecent: boolean): boolean {
  if (isChinese(text)) return CHINESE_EVENT.test(text);
  return tokens.some(({ written, key, role }, at) => {
    const next = tokens[at + 1];
    if (/^(?:was|were)$/.test(written)) return !next || !(next.role === "notion" || isPastForm(next.written));
    if (isRecent || role === "link" || tokens[at + 2]?.shape === "year") return false;
    const isActive = !BEFORE_PARTICIPLE.test(tokens[at - 1]?.written ?? "") && next?.written !== "by";
    // "Cached entries" opens with an adjective, and "Deployed v2" with a verb.
    const isOpening = at === 0 && !/^[a-z]{3,}s$/.test(next?.written ?? "");
    return (
      isPastForm(isOpening ? written.toLowerCase() : written) &&
      isActive &&
      !LASTING.test(key) &&
      tokens[at - 1]?.role !== "light"
    );
  });
}
