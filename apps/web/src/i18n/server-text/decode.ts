import english from "../en/server.json";
import { flatten } from "../flatten";
import { type Params, Template } from "./template";

/** A sentence of the server's. It has no code if `en/server.json` does not list it. */
export interface Sentence {
  text: string;
  code?: string;
  params?: Params;
}

let templates: { code: string; template: Template }[] | undefined;

/**
 * The codes and parameters of a message. They are read from its English, so the API needs no second field,
 * no user's text is stored twice, and a row that an earlier release stored is understood too.
 */
export function decode(message: string): Sentence[] {
  const sentences: Sentence[] = [];
  for (let rest = message.trim(); rest; ) {
    const sentence = firstSentence(rest);
    sentences.push(sentence);
    rest = rest.slice(sentence.text.length).trimStart();
  }
  return sentences;
}

function firstSentence(text: string): Sentence {
  templates ??= flatten(english)
    .map(([code, message]) => ({ code, template: new Template(message) }))
    .sort((a, b) => b.template.weight - a.template.weight);
  for (const { code, template } of templates) {
    const found = template.read(text);
    if (found) return { text: text.slice(0, found.length), code, params: found.params };
  }
  const end = text.indexOf(". ");
  return { text: end < 0 ? text : text.slice(0, end + 1) };
}
