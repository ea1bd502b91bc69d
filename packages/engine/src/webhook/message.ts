import type { Digest } from "./digest";

const MAX_LENGTH = { name: 40, text: 140 };
const NAMES_SHOWN = 5;
const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "`": "'", "@": "＠" };

export function digestBody(digest: Digest, now: Date, reviewUrl: string | undefined): string {
  const { team, waiting, fresh, oldestAt, samples } = digest;
  return bodyOf("proposals.waiting", [
    `*${counted(waiting.length, "proposal")} waiting for review* in ${name(team)}, ${fresh} new. The oldest has waited ${ageOf(oldestAt, now)}.`,
    `By store: ${tally(waiting.map(({ store }) => (store === null ? "private stores" : name(store))))}`,
    `By agent: ${tally(waiting.map(({ author }) => name(author)))}`,
    ...samples.map((text) => `• ${inert(text, MAX_LENGTH.text)}`),
    reviewUrl && `<${reviewUrl}|Open the review queue>`,
  ]);
}

export function testBody(sender: string, reviewUrl: string | undefined): string {
  return bodyOf("webhook.test", [
    `${name(sender)} sent this test from Memwarden. Waiting proposals will be announced here.`,
    reviewUrl && `<${reviewUrl}|Open the review queue>`,
  ]);
}

function bodyOf(type: string, lines: (string | undefined)[]): string {
  return JSON.stringify({
    type,
    text: lines.filter(Boolean).join("\n"),
    unfurl_links: false,
    unfurl_media: false,
  });
}

/**
 * One line of code, in which chat tools format nothing. They still find mentions and addresses there, so "@" is
 * swapped for its look-alike and a zero-width space breaks up whatever could be a link.
 */
function inert(text: string, maxLength: number): string {
  const characters = [
    ...text
      .replace(/\p{Cf}/gu, "")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
  ];
  const clipped = characters.slice(0, maxLength).join("") + (characters.length > maxLength ? "…" : "");
  const escaped = clipped.replace(/[&<>`@]/g, (character) => ESCAPES[character] ?? "");
  return `\`${escaped.replace(/[.:#](?=\S)/g, "$&\u200b") || "…"}\``;
}

function name(text: string): string {
  return inert(text, MAX_LENGTH.name);
}

function tally(names: string[]): string {
  const counts = new Map<string, number>();
  for (const one of names) counts.set(one, (counts.get(one) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a);
  const others = ranked.slice(NAMES_SHOWN).reduce((sum, [, count]) => sum + count, 0);
  const shown = ranked.slice(0, NAMES_SHOWN).map(([one, count]) => `${one} ${count}`);
  return [...shown, ...(others > 0 ? [`others ${others}`] : [])].join(", ");
}

function ageOf(since: Date, now: Date): string {
  const minutes = Math.floor((now.getTime() - since.getTime()) / 60_000);
  if (minutes < 1) return "under a minute";
  if (minutes < 60) return counted(minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? counted(hours, "hour") : counted(Math.floor(hours / 24), "day");
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
