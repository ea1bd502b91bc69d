import { globsIn, readFrontmatter } from "../instructions/frontmatter";
import { type Entry, type Field, fieldNamed, PermanentFileError, type PlacedEntry } from "./entry";

export const PROFILE_FILE = "profile.md";

const BULLET = /^(?:[-*+](?:[ \t\u00a0\u3000]+|$)|[•·]\s*|\d{1,3}(?:[.)][ \t]+|、\s*))/;
export const LABELLED = /^[-*+][ \t]+\**([A-Za-z][A-Za-z ]{1,14}?)\**[:：]\**[ \t]*(.*)$/;
/** One that never ends is matched too, or each later opening would search the rest of the file again. */
const COMMENT = /(?<![ \t])[ \t]*<!--[\s\S]*?(?:(-->)|$)/g;
export const ID_COMMENT = /^\s*<!--\s*id:\s*(\S+?)\s*-->$/;
const FENCE = /^(?:`{3,}|~{3,})/;
/** Headings, quotations, rules, and the lines that only introduce a list. */
const NOT_AN_ENTRY = /^(?:#{1,6}(?:\s|$|(?=\p{sc=Han}))|>|([-*_=])(?: *\1){2,}\s*$)/u;
const INTRODUCTION = /^(?:.*[:：]\**|\*\*[^*]+\*\*)$/;

export interface ProfileEntry extends PlacedEntry {
  /** Its bullet with its indentation, or nothing for a paragraph. */
  lead: string;
  comments: string[];
}

/** An entry is a bullet with all that is indented under it, or a paragraph. */
export function parseProfile(text: string): ProfileEntry[] {
  const written = text.split("\n");
  // Comments are blanked in place, so that lines keep their numbers.
  const lines = text
    .replace(COMMENT, (comment, end) => (end ? comment.replace(/[^\n]+/g, "\0") : comment))
    .split("\n");
  const unclosed = lines.findIndex((line) => line.includes("<!--"));
  if (unclosed >= 0) fail(unclosed, 'This comment never ends. Close it with "-->".');

  const entries: ProfileEntry[] = [];
  const visible = lines.map((line) => line.replaceAll("\0", "").trimEnd());
  for (let at = readFrontmatter(lines).length; at < lines.length; at++) {
    const start = (visible[at] ?? "").trimStart();
    const fence = FENCE.exec(start)?.[0];
    if (fence) {
      let close = at + 1;
      while (visible[close]?.trimStart().startsWith(fence) === false) close++;
      at =
        close < visible.length ? close : fail(at, `This block of code never ends. Close it with ${fence}.`);
    } else if (start && !NOT_AN_ENTRY.test(start)) {
      const bullet = BULLET.exec(start)?.[0];
      const indent = indentOf(visible[at] ?? "");
      const last = lastLineOf(visible, at, bullet === undefined ? undefined : indent);
      const lead = bullet === undefined ? "" : " ".repeat(indent) + bullet;
      const isHeading =
        !lead && last === at && (INTRODUCTION.test(start) || /^(?:=+|-+)$/.test(visible[at + 1] ?? ""));
      const comments =
        written
          .slice(at, last + 1)
          .join("\n")
          .match(COMMENT)
          ?.filter((comment) => comment.endsWith("-->")) ?? [];
      const entry = entryOf(start.slice(bullet?.length), visible.slice(at + 1, last + 1), lead.length);
      const id = comments.map((comment) => ID_COMMENT.exec(comment)?.[1]).find(Boolean);
      if (entry.text && (id || !isHeading))
        entries.push({
          entry: id ? { ...entry, id } : entry,
          line: at + 1,
          lastLine: last + 1,
          lead,
          comments,
        });
      at = last;
    }
  }
  return entries;
}

function lastLineOf(lines: string[], first: number, bulletIndent: number | undefined): number {
  let last = first;
  for (let at = first + 1; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (!line) continue;
    const isUnder = bulletIndent !== undefined && indentOf(line) > bulletIndent + 1;
    const opensAnother = [BULLET, NOT_AN_ENTRY, FENCE].some((start) => start.test(line.trimStart()));
    if (!isUnder && (at > last + 1 || opensAnother)) break;
    last = at;
  }
  return last;
}

function entryOf(first: string, rest: string[], depth: number): Entry {
  const parts = new Map<Field | "text", string[]>([["text", [first]]]);
  let open = parts.get("text") ?? [];
  for (const line of rest) {
    const [, label = "", value = ""] = LABELLED.exec(line.trimStart()) ?? [];
    const field = fieldNamed(label);
    if (field) {
      open = [value];
      parts.set(field, open);
    } else {
      const margin = open === parts.get("text") ? depth : depth + 2;
      open.push(line.replace(new RegExp(`^(?:\t| {0,${margin}})`), ""));
    }
  }
  const values = [...parts].map(([field, lines]) => {
    const value = lines.join("\n").trim();
    return [field, field === "globs" ? globsIn(value).map(unescaped) : unescaped(value)] as const;
  });
  return { text: "", ...Object.fromEntries(values.filter(([, value]) => value.length > 0)) };
}

function unescaped(text: string): string {
  return text.replace(/&#(\d{1,7});/g, (written, code) =>
    Number(code) <= 0x10ffff ? String.fromCodePoint(Number(code)) : written,
  );
}

function indentOf(line: string): number {
  return /^\s*/.exec(line)?.[0].replace(/[\t\u3000]/g, "    ").length ?? 0;
}

function fail(index: number, problem: string): never {
  throw new PermanentFileError(PROFILE_FILE, index + 1, problem);
}
