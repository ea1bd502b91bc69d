import { EXIT } from "../terminal/failure";
import { count, oneLine, type Report, shortLine } from "../terminal/report";
import type { Audit } from "./audit";
import { type Evidence, type Finding, SEVERITIES } from "./finding";

/** `--json` has all of it. */
const MAX_EVIDENCE = 8;
const MAX_TEXT = 160;

export function reportOf(audit: Audit, { strict = false } = {}): Report {
  const { findings, patch, filesOnly, skipped } = audit;
  const notes = [
    ...(filesOnly ? [`Only the files were audited, not the stored memory: ${filesOnly}.`] : []),
    ...skipped.map(({ file, problem }) => oneLine(`Skipped ${file}: ${problem}.`)),
  ];
  const fails = strict && findings.some(({ severity }) => severity !== "note");
  return {
    json: audit,
    lines: [...findings.map(describe), patch || undefined, summaryOf(audit)],
    note: notes.join("\n") || undefined,
    exitCode: fails ? EXIT.failed : 0,
  };
}

function describe({ severity, type, message, evidence, remedy }: Finding): string {
  const hidden = evidence.length - MAX_EVIDENCE;
  const lines = [
    `${severity} (${type.replaceAll("_", " ")}): ${message}`,
    ...evidence.slice(0, MAX_EVIDENCE).map(cite),
    ...(hidden > 0 ? [`and ${hidden} more`] : []),
    `→ ${remedy}`,
  ];
  return `${lines.map(oneLine).join("\n  ")}\n`;
}

function cite(evidence: Evidence): string {
  const place =
    "file" in evidence ? `${evidence.file}:${evidence.line}` : `${evidence.memoryId} (${evidence.author})`;
  const text = shortLine(evidence.text, MAX_TEXT);
  return text ? `${place}: ${text}` : place;
}

function summaryOf({ files, memories, findings }: Audit): string {
  const read = [
    count(files.length, "instruction file"),
    ...(memories === null ? [] : [count(memories, "memory", "memories")]),
  ];
  const found = SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? count(length, severity) : [];
  });
  return `Read ${read.join(" and ")}: ${found.join(", ") || "nothing to report"}.`;
}
