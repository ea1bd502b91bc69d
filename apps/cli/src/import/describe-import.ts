import type { Row } from "@memwarden/formats/imports/batches";
import type { Reading, Skipped } from "@memwarden/formats/imports/records";
import { EXIT } from "../terminal/failure";
import { count, oneLine, type Report, shortLine } from "../terminal/report";
import type { Sent } from "./send-reading";

const OUTCOMES = {
  stored: "stored",
  pending: "waiting for review",
  duplicate: "already known",
  session_only: "left as passing",
  refused: "refused",
  unchecked: "read, but not checked by a server",
};
const LEFT_OUT = ["session_only", "refused"];
/** Any other skip leaves out something that a person may miss, so it is named. */
const HOLD_NOTHING = [
  "template",
  "index_line",
  "include",
  "own_block",
  "comment",
  "about_file",
  "empty",
  "not_memory",
];
const MAX_LISTED = 20;
const LINE_LENGTH = 100;

export interface Setting {
  url?: string;
  project?: string;
  subject?: string;
  dryRun?: boolean;
  /** A file was named by itself, so the files that it includes were not read. */
  isLoneFile?: boolean;
}

export function describeImport(
  { format, skipped, soleUser }: Reading,
  { id, rows }: Sent,
  { url, project, subject, dryRun, isLoneFile }: Setting,
): Report {
  const turns = rows.filter((row) => row.kind === "turn");
  // A session is one line, not one for each turn.
  const records = rows.filter((row, index) => row.kind !== "turn" || rows[index - 1]?.source !== row.source);
  const sizes = [
    count(rows.filter(({ kind }) => kind !== "turn" && kind !== "document").length, "item"),
    count(records.filter(({ kind }) => kind === "turn").length, "session") +
      (turns.length ? ` (${count(turns.length, "turn")})` : ""),
    count(rows.filter(({ kind }) => kind === "document").length, "document"),
  ].filter((size) => !size.startsWith("0"));
  const tally = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const number = records.filter((row) => row.outcome === outcome).length;
    return number > 0 ? `${number} ${words}` : [];
  });
  const has = (code: string): boolean =>
    rows.some((row) => row.reasons.some((reason) => reason.code === code));
  const missed = skipped.filter(
    ({ reason }) => !HOLD_NOTHING.includes(reason) || (reason === "include" && isLoneFile),
  );
  const isAdding = rows.some(({ outcome }) => outcome === "stored" || outcome === "pending");
  const refusedFor = (code: string): boolean =>
    rows.some(
      ({ outcome, reasons }) => outcome === "refused" && reasons.some((reason) => reason.code === code),
    );
  // As with a file that cannot be read, sessions with no agent to keep them fail only an import that has nothing else.
  const hasFailed =
    refusedFor("not_placed") ||
    (refusedFor("no_agent") && rows.every(({ outcome }) => outcome === "refused"));
  const notes = [
    ...firstOf(missed.map((one) => [noteOn(one)])),
    has("no_agent") &&
      "With no one agent of yours, private items are proposed to the team, and sessions are left out. Name one with --agent.",
    isAdding &&
      soleUser &&
      !subject &&
      `The files name one user, "${oneLine(soleUser)}", who is taken to be you. If that is a customer, import them with --subject instead.`,
  ];

  return {
    json: { format, id, items: rows, skipped },
    lines: [
      ...(dryRun
        ? records.flatMap(linesOf)
        : firstOf(records.filter((row) => LEFT_OUT.includes(row.outcome)).map(linesOf))),
      `Read ${sizes.join(", ") || "nothing to import"} as ${format}.`,
      tally.length > 0 && `${dryRun ? "Dry run, so nothing has changed: " : ""}${tally.join(", ")}.`,
      skipped.length > missed.length &&
        `Skipped ${skipped.length - missed.length} that hold no memory, such as templates and index lines. --json lists them.`,
      isAdding && project && `It is served in ${project} only. Add --no-project to serve it everywhere.`,
      id &&
        rows.some(({ kind, outcome }) => kind === "document" && outcome === "pending") &&
        "Documents and skills are served and exported once each is approved, under Review › Documents.",
      isAdding && id && `Review it at ${url}/imports/${id}`,
      isAdding && id && `To undo it: memwarden import --undo ${id}`,
    ],
    note: notes.filter(Boolean).join("\n"),
    exitCode: hasFailed && !dryRun ? EXIT.turnedAway : 0,
  };
}

function noteOn({ source, reason, message }: Skipped): string {
  if (reason === "unreadable") return `Not read: ${oneLine(message)}`;
  const cause =
    reason === "include" ? "It includes another file. Import that one too, or their folder." : message;
  return oneLine(`Left out: ${source}: ${cause}`);
}

function linesOf({ outcome, kind, text, source, reasons }: Row): string[] {
  const shown = shortLine(kind === "turn" || kind === "document" ? source : text, LINE_LENGTH);
  const why = LEFT_OUT.includes(outcome)
    ? reasons.map(({ message }) => `  ${oneLine(source)}: ${oneLine(message)}`)
    : [];
  return [`${outcome.padEnd(12)} ${oneLine(kind === "turn" ? "session" : kind).padEnd(10)} ${shown}`, ...why];
}

function firstOf(entries: string[][]): string[] {
  const more = entries.length - MAX_LISTED;
  return [
    ...entries.slice(0, MAX_LISTED).flat(),
    ...(more > 0 ? [`…and ${more} more. --json lists them all.`] : []),
  ];
}
