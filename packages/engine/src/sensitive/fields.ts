import { withoutNamedSecret } from "../memories/content";
import type { Change } from "./map-strings";
import { type Masker, valuesIn } from "./masker";

// Every string of every input is masked as text, unless its field is named here.

/** A repository's identity, the names of agents, machine codes, and files, which are masked once they are parsed. */
const EXEMPT = [
  "project",
  "agent",
  "cursor",
  "rowIds",
  "commit",
  "base",
  "base64",
  "files.text",
  "documents.text",
];
const PATHS = ["path", "paths", "from", "to", "fileName"];
/** It gives the format, and would otherwise pass for the end of an email's domain. */
const EXTENSION = /(?:\.(?:mdx?|markdown|txt|html?|pdf|json|ya?ml|csv))?$/i;
/** What things are filed under and found by. */
const IDENTIFIERS = ["subject", "id", "sessionId", "sessions.name", "ref", "messageId", ...PATHS];

const isAmong = (names: string[], path: string[]): boolean =>
  names.includes(path.at(-1) ?? "") || names.includes(path.slice(-2).join("."));

export function isText(path: string[]): boolean {
  return !isAmong(EXEMPT, path) && !isAmong(IDENTIFIERS, path);
}

export function isIdentifier(path: string[]): boolean {
  return isAmong(IDENTIFIERS, path);
}

export function maskingFields(masker: Masker): Change {
  return (text, path, { attribute, value }) => {
    if (isAmong(PATHS, path)) {
      const end = text.search(EXTENSION);
      return text.slice(0, end).replace(/[^/]+/g, (name) => masker.identifier(name)) + text.slice(end);
    }
    if (!isText(path)) return isIdentifier(path) ? masker.identifier(text) : text;
    if (typeof attribute !== "string" || value == null) return masker.text(text);

    // A password that looks like a personal value is dropped, not kept as an original.
    const hide = withoutNamedSecret({ attribute, value: String(value) });
    if (hide && valuesIn(String(value)).length > 0) {
      masker.secrets.add("credential");
      return masker.text(hide(text));
    }
    return masker.text(text, path.at(-1) === "value" && !hide ? wordsOf(attribute) : "");
  };
}

function wordsOf(name: string): string {
  return name.replace(/[_.-]+|(?<=[a-z])(?=[A-Z])/g, " ");
}
