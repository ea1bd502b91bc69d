import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { escaped } from "@memwarden/language/text/patterns";

export type Params = Record<string, string | number>;

/** What one group of the pattern tells, once it has matched. */
type Capture = (text: string) => Params;

const ENDS = String.raw`(?=$|\.(?: |$)|(?<=[.:,]) )`;
const IN_QUOTES = "([^]*)";
const IN_SENTENCE = String.raw`((?:(?!\. ).)+?)`;
const IN_PHRASE = String.raw`((?:(?!\. |, \d)[^":])+?)`;
const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;

/** An argument with a capital holds the server's own words. Any other holds data, which is never translated. */
export function holdsWords(argument: string): boolean {
  return /^[A-Z]/.test(argument);
}

/** An ICU message read backwards: from the text that it would make, to its arguments. */
export class Template {
  private readonly captures: Capture[] = [];
  private readonly pattern: RegExp;
  /** How much of it is fixed. Of two that match, the one that says more is meant. */
  readonly weight: number;

  constructor(message: string) {
    const elements = parse(message);
    this.pattern = new RegExp(`^${this.sourceOf(elements)}${ENDS}`);
    this.weight = elements.reduce((sum, one) => sum + (one.type === TYPE.literal ? one.value.length : 0), 0);
  }

  /** Its arguments, if `text` starts with it. */
  read(text: string): { length: number; params: Params } | undefined {
    const [whole, ...groups] = this.pattern.exec(text) ?? [];
    if (whole === undefined) return undefined;
    const found = groups.map((group, index) => (group === undefined ? {} : this.captures[index]?.(group)));
    return { length: whole.length, params: Object.assign({}, ...found) };
  }

  private sourceOf(elements: MessageFormatElement[], counted = ""): string {
    return elements
      .map((element, index) => {
        if (element.type === TYPE.literal) return escaped(element.value);
        if (element.type === TYPE.pound || element.type === TYPE.number) {
          const name = "value" in element ? element.value : counted;
          this.captures.push((text) => ({ [name]: Number(text) }));
          return NUMBER;
        }
        const name = element.value;
        if ("options" in element) {
          const cases = Object.entries(element.options).map(([chosen, { value }]) => {
            this.captures.push(() => (element.type === TYPE.select ? { [name]: chosen } : {}));
            return `(${this.sourceOf(value, name)})`;
          });
          return `(?:${cases.join("|")})`;
        }
        this.captures.push((text) => ({ [name]: text }));
        const before = elements[index - 1];
        if (holdsWords(name)) return IN_PHRASE;
        return before?.type === TYPE.literal && before.value.endsWith('"') ? IN_QUOTES : IN_SENTENCE;
      })
      .join("");
  }
}
