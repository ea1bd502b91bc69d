import type { Update } from "../types";
import { folded, withoutAdverbs } from "./topic";

const MARKER = /(?<![修更整])改[为成]?了?|现在|如今|以后|今后/;
const ACCUMULATES = /^(?:使?用|喜欢|爱|支持|会|有|依赖|负责|是|在|可以|能|需要|要|想|不|没)/;
const LONGEST_VALUE = 12;

/**
 * For verbs that no list holds. The later clause marks a change, repeats the verb, and differs in one short
 * stretch: 订单表按用户分片, 订单表改为按月份分片.
 */
export function byRewording(later: string, earlier: string): Update | undefined {
  const marker = MARKER.exec(later);
  if (!marker) return undefined;
  const subject = folded(withoutAdverbs(later.slice(0, marker.index)));
  const before = folded(withoutAdverbs(earlier.replace(MARKER, "")));
  if (!subject || !before.startsWith(subject)) return undefined;

  const now = [...folded(withoutAdverbs(later.slice(marker.index + marker[0].length)))];
  const old = [...before.slice(subject.length)];
  const start = sharedLength(now, old);
  const end = sharedLength(now.slice(start).reverse(), old.slice(start).reverse());
  const [to = "", from = ""] = [now, old].map((text) => text.slice(start, text.length - end).join(""));

  const isValue = (text: string): boolean => text !== "" && text.length <= LONGEST_VALUE;
  if (ACCUMULATES.test(now.join("")) || !isValue(to) || !isValue(from)) return undefined;
  // A stretch that begins inside a name or a number is no value.
  if (start > 0 && /[!-~]{2}/.test(now.slice(start - 1, start + 1).join(""))) return undefined;
  const isAnnounced = marker[0].startsWith("改");
  return (isAnnounced && start > 0) || start + end >= 2
    ? { certain: isAnnounced && start > 0 && start + end >= 2, topic: subject, from, to }
    : undefined;
}

function sharedLength(a: string[], b: string[]): number {
  const differing = a.findIndex((character, index) => character !== b[index]);
  return differing < 0 ? a.length : differing;
}
