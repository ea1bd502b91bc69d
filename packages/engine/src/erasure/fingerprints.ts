import type { Erasure } from "@memwarden/db";
import { fingerprintOf } from "@memwarden/language/text/compare";
import type { TeamKey } from "../sensitive/team-key";
import { fold, type Span, tokensOf, withoutPassages, wordsOf } from "./passages";

/** A statement with fewer words is known only as a whole sentence, since longer ones contain it by chance. */
const MIN_WORDS_OF_PHRASE = 3;
const OPENING = 2;
const PLURAL = /^e?s$/;

/** Makes what an erasure keeps in place of its text. Without the team's key, no guess can be tested against it. */
export class Printer {
  readonly #openings = new Map<string, string>();

  constructor(private readonly key: TeamKey) {}

  /** Found anywhere in a text. Its length and a tag of its opening tell where to look. */
  phrase(folded: string): string {
    return `phrase:${this.opening(folded)}:${folded.length}:${this.digest("phrase", folded)}`;
  }

  sentence(text: string): string {
    return `sentence:${this.digest("sentence", fold(text))}`;
  }

  /** The same content words, in any order and form. */
  gist(text: string): string {
    return `gist:${this.digest("gist", fingerprintOf(text))}`;
  }

  word(term: string): string {
    return `word:${this.digest("word", term)}`;
  }

  subject(name: string): string {
    return `subject:${this.digest("subject", name)}`;
  }

  statement(text: string): string[] {
    const isLong = wordsOf(text).size >= MIN_WORDS_OF_PHRASE;
    return [
      this.gist(text),
      ...(fold(text) ? [this.sentence(text)] : []),
      ...(isLong ? [this.phrase(fold(text))] : []),
    ];
  }

  opening(folded: string): string {
    const opening = folded.slice(0, OPENING);
    const tag = this.#openings.get(opening) ?? this.digest("opening", opening).slice(0, 2);
    if (this.#openings.size < 50_000) this.#openings.set(opening, tag);
    return tag;
  }

  private digest(sort: string, text: string): string {
    return this.key.digest(`erased ${sort}`, text).slice(0, 32);
  }
}

export type Printed = Pick<Erasure, "by" | "agentIds" | "within" | "fingerprints" | "createdAt">;

/** Where a text is being stored. */
export interface Whereabouts {
  /** The writer, and the agent whose store or session it is. */
  agentIds: (string | null | undefined)[];
  subject: string | null;
}

function covers(erasure: Printed, agentIds: Whereabouts["agentIds"]): boolean {
  return erasure.agentIds.length === 0 || erasure.agentIds.some((id) => agentIds.includes(id));
}

/** Recognises what some erasures took away. */
export class Fingerprints {
  readonly #erasures = new Map<string, Printed[]>();
  readonly #lengths = new Map<string, Set<number>>();

  constructor(
    readonly printer: Printer,
    erasures: Printed[],
  ) {
    for (const erasure of erasures) {
      for (const print of erasure.fingerprints) {
        this.#erasures.set(print, [...(this.#erasures.get(print) ?? []), erasure]);
        const [sort, opening = "", length] = print.split(":");
        if (sort === "phrase")
          this.#lengths.set(opening, (this.#lengths.get(opening) ?? new Set<number>()).add(Number(length)));
      }
    }
  }

  /** Whether a text holds an erased phrase, or is an erased sentence. */
  holds(text: string, place: Whereabouts): boolean {
    return this.without(text, place) !== text;
  }

  /** The same, or an erased statement in other order or form. */
  repeats(text: string, place: Whereabouts): boolean {
    return this.holds(text, place) || this.find(this.printer.gist(text), place) !== undefined;
  }

  without(text: string, place: Whereabouts, also?: (passage: string) => boolean): string {
    return withoutPassages(
      text,
      this.phrasesIn(text, place),
      (passage) => this.find(this.printer.sentence(passage), place) !== undefined || Boolean(also?.(passage)),
    );
  }

  /** The erased words of a query. Those of another subject count only if they make up half of it. */
  erasedWordsIn(query: string, { agentIds, subject }: Whereabouts): Set<string> {
    const words = [...wordsOf(query)];
    const erasuresOf = (word: string): Printed[] =>
      (this.#erasures.get(this.printer.word(word)) ?? []).filter((erasure) => covers(erasure, agentIds));
    const erased = words.filter((word) => erasuresOf(word).length > 0);
    if (2 * erased.length >= words.length) return new Set(erased);
    const own = [null, subject && this.printer.subject(subject)];
    return new Set(erased.filter((word) => erasuresOf(word).some(({ within }) => own.includes(within))));
  }

  /** When the place's subject was last erased, if ever. */
  subjectErasedAt(place: Whereabouts): Date | undefined {
    return place.subject ? this.find(this.printer.subject(place.subject), place)?.createdAt : undefined;
  }

  private find(print: string, { agentIds, subject }: Whereabouts): Printed | undefined {
    return this.#erasures.get(print)?.findLast((erasure) => {
      if (!covers(erasure, agentIds)) return false;
      if (erasure.within === null) return true;
      // What was erased of one customer may be true of another.
      return subject === null ? erasure.by !== "text" : erasure.within === this.printer.subject(subject);
    });
  }

  /** A phrase starts and ends with a word, so "Anna" is not in "Annabel", nor 4471 in 44710. */
  phrasesIn(text: string, place: Whereabouts): Span[] {
    if (this.#lengths.size === 0) return [];
    const tokens = tokensOf(text);
    const folded = tokens.map((token) => token.folded).join("");
    const ends = new Map<number, number>();
    let at = 0;
    for (const token of tokens) {
      at += token.folded.length;
      for (const cut of [0, 1, 2])
        if (cut === 0 || (token.folded.length > cut + 2 && PLURAL.test(token.folded.slice(-cut))))
          ends.set(at - cut, token.end);
    }

    const spans: Span[] = [];
    at = 0;
    for (const token of tokens) {
      for (const length of this.#lengths.get(this.printer.opening(folded.slice(at, at + OPENING))) ?? []) {
        const end = ends.get(at + length);
        if (end && this.find(this.printer.phrase(folded.slice(at, at + length)), place))
          spans.push({ start: token.start, end });
      }
      at += token.folded.length;
    }
    return spans;
  }
}
