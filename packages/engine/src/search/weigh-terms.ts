import { isWord } from "@memwarden/language/text/terms";

/** A long prompt is searched by its most telling terms. */
const MAX_TERMS = 48;
/** Candidates come from the rarest terms, up to this many postings. Commoner terms only add to their scores. */
const POSTING_BUDGET = 2_500;
/** A lone Chinese character says less than a word. */
const CHARACTER_WEIGHT = 0.5;

export interface ShelfStatistics {
  id: number;
  audience: string;
  entries: number;
  length: number;
  /** For each query term on the shelf, how many entries contain it. */
  terms: Record<string, number>;
}

export interface WeighedTerm {
  term: string;
  /** How many entries contain it. */
  entries: number;
  weight: number;
  leads: boolean;
}

export interface Weighing {
  terms: WeighedTerm[];
  entries: number;
  averageLength: number;
}

export function termWorth(term: string): number {
  return isWord(term) ? 1 : CHARACTER_WEIGHT;
}

/** BM25's inverse document frequency for each term, rarest first, over these shelves alone. */
export function weighTerms(terms: string[], shelves: ShelfStatistics[]): Weighing {
  const sum = (count: (shelf: ShelfStatistics) => number): number =>
    shelves.reduce((total, shelf) => total + count(shelf), 0);
  const total = sum((shelf) => shelf.entries);

  let postings = 0;
  const weighed = terms
    .map((term) => ({
      term,
      entries: sum((shelf) => (Object.hasOwn(shelf.terms, term) && shelf.terms[term]) || 0),
    }))
    .filter(({ entries }) => entries > 0)
    .sort((first, second) => first.entries - second.entries)
    .slice(0, MAX_TERMS)
    .map(({ term, entries }, rank) => {
      postings += entries;
      const weight = termWorth(term) * Math.log(1 + (total - entries + 0.5) / (entries + 0.5));
      return { term, entries, weight, leads: rank === 0 || postings <= POSTING_BUDGET };
    });
  return {
    terms: weighed,
    entries: total,
    averageLength: Math.max(1, sum((shelf) => shelf.length) / (total || 1)),
  };
}
