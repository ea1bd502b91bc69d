/** What a command has to say, to a program and to a person. */
export interface Report {
  json: object;
  /** Entries that are not strings are left out. */
  lines: (string | false | undefined)[];
  /** For stderr, so that it stays out of a pipe. */
  note?: string;
  exitCode?: number;
  /** One of many from a command that keeps running, so its JSON takes one line. */
  isEvent?: boolean;
}

export type Show = (report: Report) => void;

/** Escape sequences could rewrite the terminal, and bidirectional controls could disguise a proposal. */
const CONTROLS = /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

export function print({ json, lines, note, exitCode = 0, isEvent }: Report, asJson: boolean): void {
  const shown = lines.filter((line) => typeof line === "string");
  if (asJson) console.log(JSON.stringify(json, null, isEvent ? 0 : 2).replace(CONTROLS, escaped));
  else if (shown.length > 0) console.log(shown.join("\n").replace(CONTROLS, ""));
  if (note) console.error(note.replace(CONTROLS, ""));
  process.exitCode = exitCode;
}

/** Keeps someone's text from posing as further lines of a listing. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** `oneLine`, cut after so many characters. */
export function shortLine(text: string, length: number): string {
  const characters = [...oneLine(text)];
  return characters.slice(0, length).join("") + (characters.length > length ? "…" : "");
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
