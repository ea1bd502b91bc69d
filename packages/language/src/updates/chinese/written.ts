import { normalize } from "../../text/normalize";

/** A phrase with the spaces and capitals that it has in the text, which reading took away. */
export function asWritten(phrase: string | undefined, text: string): string | undefined {
  if (!phrase) return undefined;
  const source = normalize(text);
  const places = [...source.matchAll(/[^\s]/g)].map(({ index }) => index);
  const wanted = phrase.replace(/\s/g, "").toLowerCase();
  const start = source.replace(/\s/g, "").toLowerCase().indexOf(wanted);
  const [first, last] = [places[start], places[start + wanted.length - 1]];
  return first === undefined || last === undefined ? phrase : source.slice(first, last + 1);
}
