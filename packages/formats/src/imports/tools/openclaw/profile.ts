import { isChinese } from "@memwarden/language/text/scripts";
import type { Found } from "../../importer";
import { kindUnder } from "../../kinds";
import { isAllItalic } from "../../markdown/emphasis";
import { type Note, readNotes } from "../../markdown/read-notes";
import type { SourceFile } from "../../source-file";
import { labelled } from "../../wording";

type Who = "agent" | "user";

const CALLED = { agent: ["Agent", "助手"], user: ["User", "用户"] };
const SAYS_WHO = { agent: /^(?:I|My|You|Your)\b(?!.*:)|^[我你](?!.*：)/, user: /^(?:the )?user\b|^用户/i };
/** A template ends by telling its reader about the file. */
const ADVISES = /\b(?:you|your|this)\b|[你这]|本文件/i;
const LEADING_HINT = /(?<=[:：] ?)[_*][(（][^()（）]{1,100}[)）][_*] */;

/** The persona. Its limits are rules, but this agent's own. */
export function readSoul(file: SourceFile): Found {
  return readNotes(file, (note) => {
    if (isAside(note)) return "template";
    return kindUnder(note.headings.slice(-1)) === "rule"
      ? { kind: "rule", store: "private" }
      : { kind: "profile" };
  });
}

/** IDENTITY.md and USER.md have the same labels, so each item says whom it is about. */
export function readForm(file: SourceFile, who: Who): Found {
  let isAdvice = false;
  const labels = new Set<string>();
  return readNotes(file, (note) => {
    const { entry, isInFooter } = note;
    const isProse = entry.shape === "text" && !labelled(entry.text);
    isAdvice ||= isInFooter && isProse && ADVISES.test(entry.text);
    if (isAside(note) || (isAdvice && (isProse || entry.parent?.shape === "text"))) return "template";

    const text = note.text.replace(LEADING_HINT, "");
    const field = entry.parent || entry.blocks.length > 0 || text !== entry.text ? undefined : labelled(text);
    const name = CALLED[who][Number(isChinese(labelled(text)?.label ?? text))];
    // A second "Notes" adds to the first, and does not replace it.
    const isClaim = field && entry.shape !== "row" && !labels.has(field.label);
    if (isClaim) labels.add(field.label);
    return {
      kind: "profile",
      text: SAYS_WHO[who].test(text) ? text : `${name} — ${text}`,

      ...(isClaim && { entity: who, attribute: field.label, value: field.value }),
    };
  });
}

/** The templates put their remarks in italics. */
function isAside({ entry }: Note): boolean {
  return entry.shape === "text" && isAllItalic(entry.text);
}
