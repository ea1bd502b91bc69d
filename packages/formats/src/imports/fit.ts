import { LIMITS } from "../limits";
import type { Found } from "./importer";
import type { ImportItem, ImportSession } from "./records";

// The limits are the server's, so that it refuses nothing for its size.
const MAX_REASON = 2_000;
const MAX_ANCHORS = 50;
const MAX_ID = 200;

/** Where a long text is cut, from the best place to the worst. */
const BORDERS = ["\n\n", "\n", "。", ". ", "，", " "];

/** What was found, within the server's limits and as text that any database holds. */
export function fit({ items, sessions, documents, skipped }: Required<Found>): Required<Found> {
  return {
    items: items.map(storable).flatMap(fitItem),
    sessions: sessions.map(storable).map(fitSession),
    documents: documents.map(storable),
    skipped: skipped.map(storable),
  };
}

function fitItem(item: ImportItem): ImportItem[] {
  const { why = "", howToApply = "", entity = "", attribute = "", value = "", anchors = [] } = item;
  if (why.length > MAX_REASON)
    return fitItem({ ...item, why: undefined, text: `${item.text}\n\nWhy: ${why}` });
  if (howToApply.length > MAX_REASON)
    return fitItem({ ...item, howToApply: undefined, text: `${item.text}\n\nHow to apply: ${howToApply}` });

  const texts = divided(item.text.normalize().replaceAll("\u00a0", " "), LIMITS.memoryCharacters);
  // The text says all that the claim does. Parts with one claim would replace each other.
  const keepsClaim =
    texts.length === 1 &&
    entity.length <= 1_000 &&
    attribute.length <= 200 &&
    value.length <= LIMITS.memoryCharacters;
  return texts.map((text, index) =>
    storable({
      ...item,
      ...(keepsClaim ? {} : { entity: undefined, attribute: undefined, value: undefined }),
      text,
      source: oneLine(item.source.slice(-500), 500),
      heading: item.heading && oneLine(item.heading, 500),
      description: item.description && oneLine(item.description, 300),
      fileName: item.fileName && (index === 0 ? item.fileName : `${item.fileName}-${index + 1}`),
      anchors: anchors.length > 0 ? fitAnchors(anchors) : undefined,
    }),
  );
}

/** A rule that lost one of its globs would stop applying there, so the rest become one glob. */
function fitAnchors(anchors: string[]): string[] {
  const rest = anchors.slice(MAX_ANCHORS - 1);
  const all = rest.length > 1 ? [...anchors.slice(0, MAX_ANCHORS - 1), `{${rest.join(",")}}`] : anchors;
  return all.some((anchor) => anchor.length > 500) ? ["**"] : all;
}

function fitSession(session: ImportSession): ImportSession {
  const turns = session.turns.flatMap((turn) =>
    divided(turn.text, LIMITS.turnCharacters).map((text, index) =>
      storable({ ...turn, text, ref: turn.ref.slice(-MAX_ID + 10) + (index > 0 ? `+${index}` : "") }),
    ),
  );
  return { ...session, name: session.name.slice(-MAX_ID).toWellFormed(), turns };
}

function divided(text: string, max: number): string[] {
  const parts: string[] = [];
  for (let start = 0; start < text.length; ) {
    const window = text.slice(start, start + max);
    const length = start + max >= text.length ? max : cutIn(window);
    parts.push(window.slice(0, length).trim());
    start += length;
  }
  return parts.filter(Boolean);
}

function cutIn(window: string): number {
  const border = BORDERS.find((border) => window.lastIndexOf(border) > window.length / 2);
  if (border) return window.lastIndexOf(border) + border.length;
  return window.isWellFormed() ? window.length : window.length - 1;
}

function oneLine(text: string, max: number): string {
  const line = text.replace(/[\s\u0085]+/g, " ").trim();
  return line.length > max ? `${line.slice(0, max - 1)}…` : line;
}

/** Without NUL, lone surrogates, or optional fields that say nothing. */
function storable<T extends object>(record: T): T {
  const clean = (value: unknown): unknown =>
    typeof value === "string"
      ? value.replaceAll("\0", "").toWellFormed()
      : Array.isArray(value)
        ? value.map(clean)
        : value;
  const fields = Object.entries(record).map(([key, value]) => [key, clean(value)]);
  return Object.fromEntries(fields.filter(([key, value]) => key === "text" || (value ?? "") !== ""));
}
