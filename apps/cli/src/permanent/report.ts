import { basename } from "node:path";
import type { PermanentOutcome } from "@memwarden/client";
import { EXIT } from "../terminal/failure";
import { count, oneLine, type Report, shortLine } from "../terminal/report";

export interface Item extends Omit<PermanentOutcome, "status"> {
  status: PermanentOutcome["status"] | "skipped";
  line?: number;
}

interface Run {
  folder: string;
  store: string;
  check: boolean;
  url: string;
  items: Item[];
  written: string[];
}

const MAX_TEXT = 100;

/** What was done, and what `--check` says in its place. */
const WORDS: Record<Item["status"], [done: string, found?: string]> = {
  in_force: ["in force"],
  updated: ["updated", "out of date"],
  added: ["added", "missing"],
  retired: ["taken out", "no longer in force"],
  proposed: ["proposed", "not yet proposed"],
  waiting: ["waiting for review"],
  conflict: ["changed on both sides"],
  rejected: ["rejected"],
  refused: ["refused"],
  removal_proposed: ["removal proposed", "removal not yet proposed"],
  removal_waiting: ["removal waiting for review"],
  kept: ["put back", "missing"],
  skipped: ["skipped"],
};

export function reportOf({ url, items, ...run }: Run): Report {
  const has = (...statuses: Item["status"][]): boolean =>
    items.some(({ status }) => statuses.includes(status));
  const news = items.filter(({ status }) => status !== "in_force");
  const isInStep = news.every(({ status }) => status === "skipped");
  const inForce = items.filter(({ status }) =>
    ["in_force", ...(run.check ? [] : ["updated", "added", "kept"])].includes(status),
  );
  return {
    json: { ...run, isInStep, items },
    lines: [
      ...news.flatMap((item) => describe(item, run.check)),
      `${count(inForce.length, "entry is", "entries are")} in force in "${run.store}".`,
      run.written.length > 0 &&
        `Wrote ${run.written.map((path) => basename(path)).join(" and ")} in ${run.folder}.`,
      !run.check &&
        has("proposed", "waiting", "conflict") &&
        `Agents get a change once a person approves it: ${url}/review`,
      !run.check &&
        has("removal_proposed", "removal_waiting") &&
        `A removed entry holds until a person retires it: ${url}/health`,
      run.check &&
        !isInStep &&
        "The files differ from what is in force. Run `memwarden permanent`, and commit them.",
    ],
    exitCode: run.check ? (isInStep ? 0 : EXIT.failed) : has("rejected", "refused") ? EXIT.turnedAway : 0,
  };
}

function describe({ file, line, status, entry, message }: Item, check: boolean): string[] {
  const [done, found = done] = WORDS[status];
  const text = shortLine(entry.text, MAX_TEXT);
  return [
    `${file}${line ? `:${line}` : ""}: ${check ? found : done}: ${text}`,
    ...(message ? [`  ${oneLine(message)}`] : []),
  ];
}
