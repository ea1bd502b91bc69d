import { measuresIn } from "./measures";
import { spellOneOption } from "./options";

export interface Value {
  text: string;
  key: string;
  /** A measure's shape, or else "latin" or "words". */
  shape: string;
}

const BEFORE = /^(?:了|大约|大概|约|差不多|一[家所名位]叫?(?=..)|["`《])+/;
const AFTER = /(?:左右|上下|以内|之内|那边|这边|["`》]|(?<=\d)端口|(?<=[\w云器台群房录库夹])[上里中下内])+$/;
const VERSIONED = /^([a-z][a-z.+#]*?) ?v?(\d+(?:\.\d+)*)$/i;
const LIST = /、|.(?:(?<![协颐共温仁太中平天])和(?![平谐])|以及|还有|与|或者?)./;

export function valueIn(phrase: string): Value {
  const text = phrase.replace(BEFORE, "").replace(AFTER, "").trim();
  const measures = measuresIn(text);
  const rest = measures
    .reduce((left, measure) => left.replace(measure.text, ""), text)
    .replace(/^每个?[天日周月年]?/, "");
  const [first] = measures;
  // A counted noun may follow, as in 4个空格.
  if (!first || (rest && (first.start > 0 || rest.length > 3)))
    return {
      text,
      key: text.toLowerCase().replace(/[\s的"`]/g, ""),
      shape: /^[ -~]+$/.test(text) ? "latin" : "words",
    };
  const key = measures.map((measure) => measure.key).join(" ");
  return { text, key, shape: measures.map((measure) => measure.shape).join(" ") };
}

export const isMeasured = ({ shape }: Value): boolean => shape !== "latin" && shape !== "words";
/** The 月 of 每月30元. */
export const periodOf = ({ text }: Value): string | undefined => /^每个?([天周月年])/.exec(text)?.[1];
export const isList = ({ text }: Value): boolean => LIST.test(text);

/** "Node 20" as a name and a version. */
export function versionIn({ text }: Value): { name: string; version: string } | undefined {
  const [, name, version] = VERSIONED.exec(text) ?? [];
  return name && version ? { name: name.toLowerCase(), version } : undefined;
}

export function isSameValue(a: Value, b: Value): boolean {
  if (a.shape === "number" && isMeasured(b) && Number(a.key) === Number.parseFloat(b.text)) return true;
  if (b.shape === "number" && isMeasured(a) && Number(b.key) === Number.parseFloat(a.text)) return true;
  return a.key === b.key || (!isMeasured(a) && spellOneOption(a.text, b.text));
}

/** Whether a value is another one with more detail: 3.11.4 and 3.11, but not 8080 and 80, nor pnpm and npm. */
export function adds(fuller: Value, shorter: Value): boolean {
  const name = versionIn(fuller)?.name;
  if (name && spellOneOption(name, shorter.text)) return true;
  const at = fuller.key.indexOf(shorter.key);
  if (at < 0 || fuller.key === shorter.key) return false;
  if (shorter.key.length === 1 && at > 0) return false;
  if (shorter.shape === "number") return fuller.key.startsWith(`${shorter.key}.`);
  const edges = [at, at + shorter.key.length].map((edge) =>
    fuller.key.slice(Math.max(edge - 1, 0), edge + 1),
  );
  if (
    shorter.shape === "latin" &&
    ` ${fuller.text} `.toLowerCase().includes(` ${shorter.text.toLowerCase()} `)
  )
    return true;
  return !edges.some((edge) => /^(?:[a-z][a-z_./-]|[_./-][a-z]|\d\d)$/.test(edge));
}
