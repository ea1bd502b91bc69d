import { decode, type Sentence } from "./decode";
import { holdsWords, type Params } from "./template";

export interface Catalogue {
  render(code: string, params: Params): string;
  list(items: string[]): string;
}

/** A message of the server's in the catalogue's language. A sentence that is not listed stays as it is. */
export function translate(message: string, catalogue: Catalogue): string {
  const sentences = decode(message);
  // Anybody's text may have a colon in it.
  if (!sentences.some(({ code }) => code && !code.startsWith("frame."))) return message;
  return sentences
    .map((sentence) => render(sentence, catalogue))
    .join("")
    .trimEnd();
}

/** Such as "phone, email" or "health and pay". */
export function translateWords(words: string, catalogue: Catalogue): string {
  return catalogue.list(words.split(/, | and | or /).map((word) => translate(word, catalogue)));
}

function render({ text, code, params = {} }: Sentence, catalogue: Catalogue): string {
  if (!code) return `${text} `;
  const values = Object.entries(params).map(([name, value]) => [
    name,
    holdsWords(name) ? translateWords(String(value), catalogue) : value,
  ]);
  return catalogue.render(code, Object.fromEntries(values));
}
