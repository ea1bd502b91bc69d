import { createHash } from "node:crypto";
import type { Item } from "@langchain/langgraph-checkpoint";
import { MemwardenError } from "../memwarden-error";
import type { Memory, RememberInput } from "../types/memories";

// An item as a memory. `entity` names the item, `value` holds it exactly, and `text` says it for people
// and for recall. A path is an item's namespace followed by its key.

const MARK = "langgraph:";
const ENTITY = new RegExp(String.raw`^${MARK}(\[.*\]) #\w+$`, "s");
const MAX_TEXT_LENGTH = 10_000;

type Value = Item["value"];

interface Envelope {
  value: Value;
  /** Present once the item has been overwritten. */
  createdAt?: string;
  revision: string;
}

/** The engine folds case, `-` and `_` in entities. The digest keeps such paths apart. */
export function entityOf(path: string[]): string {
  return `${MARK}${JSON.stringify(path)} #${digestOf(path)}`;
}

export function entityPrefixOf(namespace: string[]): string {
  return `${MARK}[${namespace.map((label) => `${JSON.stringify(label)},`).join("")}`;
}

/** The value as it will come back. What JSON would silently empty is refused. */
export function asJson(value: Value): Value {
  const json = JSON.stringify(value, (field, part: unknown) => {
    const isLost =
      typeof part === "number"
        ? !Number.isFinite(part)
        : part instanceof Map ||
          part instanceof Set ||
          ["bigint", "function", "symbol"].includes(typeof part);
    if (!isLost) return part;
    throw new MemwardenError(
      "BAD_INPUT",
      `JSON cannot hold "${field || "value"}". Convert it before the put.`,
    );
  });
  return JSON.parse(json);
}

/**
 * `lineage` tells this put from earlier ones. The gate ignores case in values, and takes a value that
 * comes back after a delete for a stale echo. With a revision it sees each change as one, and still
 * recognises the same change made twice, such as one that a reviewer has rejected.
 */
export function contentOf(
  path: string[],
  value: Value,
  { createdAt, lineage }: { createdAt: Date | undefined; lineage: unknown },
): Pick<RememberInput, "text" | "entity" | "attribute" | "value"> {
  const envelope: Envelope = {
    value,
    createdAt: createdAt?.toISOString(),
    revision: digestOf([value, lineage]),
  };
  const text = `${phrasesOf(value, "").join("; ")} (${path.join("/")})`;
  return {
    text: text.slice(0, MAX_TEXT_LENGTH).replaceAll("\0", " ").toWellFormed(),
    entity: entityOf(path),
    attribute: "item",
    value: JSON.stringify(envelope),
  };
}

/** Nothing, for a memory that is not an item. */
export function itemOf(memory: Memory): Item | undefined {
  const path = parseJson(ENTITY.exec(memory.entity ?? "")?.[1]);
  if (!Array.isArray(path) || path.length < 2) return undefined;
  // A person's edit or a dropped secret can break the JSON. The text is then all that is left.
  const envelope = parseJson(memory.value) as Partial<Envelope> | undefined;
  return {
    namespace: path.slice(0, -1),
    key: path.at(-1),
    value: envelope?.value ?? { text: memory.text },
    createdAt: new Date(envelope?.createdAt ?? memory.createdAt),
    updatedAt: new Date(memory.createdAt),
  };
}

function phrasesOf(value: unknown, label: string): string[] {
  if (isObject(value) && !(Array.isArray(value) && !value.some(isObject))) {
    return Object.entries(value).flatMap(([field, part]) =>
      phrasesOf(part, Array.isArray(value) ? label : `${label} ${field}`.trim()),
    );
  }
  const words = [value].flat().map(String).join(", ");
  return [label ? `${label}: ${words}` : words];
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function parseJson(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}
