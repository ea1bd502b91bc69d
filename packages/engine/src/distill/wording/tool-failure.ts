import { anyOf, pattern } from "@memwarden/language/text/patterns";
import type { Failure } from "./failures";

const ERROR_LINE =
  /^(?:[\w.]{0,40}(?:Error|Exception)(?: \[\w+\])?:|(?:error|fatal|panic|ERROR|FATAL)(?:\[\w+\]| TS\d+)?:|npm (?:ERR!|error)|ERR_\w+|FAIL(?:ED)?\b|错误[:：])|: error(?: TS\d+)?:|: (?:command not found|Permission denied)$/;
const EXIT_STATUS =
  /^(?:error: )?(?:(?:process |command )?exit(?:ed)?(?: with)? (?:code|status):? \d+|Traceback\b|>)/i;
/** Commands that only look, and say "no" by failing. */
const PROBE = pattern`^(?:${anyOf(`
  [ef]?grep, rg, ag, find, fd, ls, cat, head, tail, wc, stat, which, type, command -v, test, \\[, diff, cmp, pgrep, lsof,
  cd, echo, sort, sed -n, git (?:grep|diff), read, glob`)})(?:[ :(]|$)`;
const CALLED_OFF = /interrupted by user|user (?:doesn't want|rejected|denied|cancell?ed)/i;
const LINES_READ = 30;
const LINE_LENGTH = 400;

/** The failure that a tool's output shows, unless it is a look that found nothing. */
export function toolFailureIn(output: string): Failure | undefined {
  const all = output.split("\n").filter((line) => line.trim());
  const [first = "", ...rest] = [
    ...all.slice(0, LINES_READ),
    ...all.slice(LINES_READ).slice(-LINES_READ),
  ].map((line) => line.slice(0, LINE_LENGTH).trim());
  const command = /^(?:Failed:|\$) (.+)/.exec(first)?.[1];
  if (command && isProbe(command)) return undefined;

  const errors = (command ? rest : [first, ...rest]).filter(
    (line) => ERROR_LINE.test(line) && !EXIT_STATUS.test(line),
  );
  const explained = errors.find((line) => !line.startsWith("FAIL")) ?? errors[0];
  const isMarked = first.startsWith("Failed:");
  const reason =
    explained ??
    (isMarked ? (rest.find((line) => !EXIT_STATUS.test(line)) ?? rest[0] ?? "failed") : undefined);
  if (!reason || CALLED_OFF.test(reason)) return undefined;
  return {
    step: command ?? errors.find((line) => line.startsWith("FAIL") && line !== reason) ?? "Tool call",
    reason,
  };
}

/** The command of a tool turn that did not fail. */
export function commandIn(output: string): string | undefined {
  return /^\$ (.+)/.exec(output.trimStart().slice(0, LINE_LENGTH))?.[1]?.trim();
}

function isProbe(command: string): boolean {
  const unquoted = command.replace(/^(?:bash|shell):? /i, "").replace(/"[^"]*"|'[^']*'/g, "_");
  return unquoted.split(/&&|\|\|?|;/).every((part) => PROBE.test(part.trim()));
}
