import { parse } from "yaml";

export interface Field {
  value: unknown;
  line: number;
}

const FENCE = /^---\s*$/;
const KEY = /^([A-Za-z_][\w-]*) ?:(.*)$/;
const CONTINUATION = /^(?:\s|- |#|\]|$)/;

/**
 * The fields at the top of a file, and how many lines they take. Most Cursor rules are not valid YAML, since a
 * leading `*` starts an alias. So each field is parsed alone, and one that fails is taken as written.
 */
export function readFrontmatter(lines: string[]): { fields: Map<string, Field>; length: number } {
  const fields = new Map<string, Field>();
  const start = lines.findIndex((line) => line.trim());
  if (!FENCE.test(lines[start] ?? "")) return { fields, length: 0 };

  const close = lines.findIndex((line, index) => index > start && FENCE.test(line));
  const first = lines.slice(start + 1, close).find((line) => /^[^\s#]/.test(line));
  const isClosed = close > 0 && (first === undefined || KEY.test(first));
  const blank = lines.findIndex((line, index) => index > start && !line.trim());
  const end = isClosed ? close : blank < 0 ? lines.length : blank;

  for (let index = start + 1; index < end; index++) {
    const [, key, written = ""] = KEY.exec(lines[index] ?? "") ?? [];
    if (!key) continue;
    const line = index + 1;
    const parts = [written.trim()];
    while (index + 1 < end && CONTINUATION.test(lines[index + 1] ?? "")) parts.push(lines[++index] ?? "");
    fields.set(key, { value: parseValue(parts), line });
  }
  // With neither fields nor a closing fence, it was a horizontal rule.
  return { fields, length: isClosed ? end + 1 : fields.size > 0 ? end : 0 };
}

function parseValue(parts: string[]): unknown {
  try {
    return parse(`value: ${parts.join("\n")}`, { logLevel: "error" }).value;
  } catch {
    return parts.join("\n").trim();
  }
}

/** Globs from a YAML list, or from text that joins them with commas. Commas inside braces belong to the glob. */
export function globsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(globsIn);
  if (typeof value !== "string") return [];
  const list = value.replace(/^\[(.*)\]$/s, "$1").replace(/[ \t]#.*/g, "");
  return (list.match(/(?:\{[^{}]*\}|[^,，\n])+/g) ?? [])
    .map((glob) => glob.trim().replace(/^(?:- +)?["'“‘]?|["'”’]$/g, ""))
    .filter(Boolean);
}
