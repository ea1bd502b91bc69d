import type { DoctorCheck } from "@memwarden/client";
import { EXIT } from "../terminal/failure";
import { count, oneLine, type Report } from "../terminal/report";

const MARKS = { ok: "ok", warn: "WARN", fail: "FAIL", skipped: "skip" };
const WIDTHS = { mark: 6, name: 17 };

export function describeChecks(found: { url?: string; reindexed?: number; checks: DoctorCheck[] }): Report {
  const { checks, reindexed } = found;
  const having = (status: DoctorCheck["status"]): number =>
    checks.filter((one) => one.status === status).length;
  const rest = [
    having("warn") > 0 && count(having("warn"), "warning"),
    having("skipped") > 0 && `${having("skipped")} skipped`,
  ];
  const ok = having("fail") === 0;
  const summary = [ok ? "No check failed" : `${count(having("fail"), "check")} failed`, ...rest];
  return {
    json: { ok, ...found },
    lines: [
      reindexed !== undefined && `Repaired the indexes: ${count(reindexed, "entry", "entries")} changed.\n`,
      ...checks.flatMap(({ name, status, message, fix }) => [
        MARKS[status].padEnd(WIDTHS.mark) + titleOf(name).padEnd(WIDTHS.name) + oneLine(message),
        fix && `${" ".repeat(WIDTHS.mark + WIDTHS.name)}Fix: ${oneLine(fix)}`,
      ]),
      `\n${summary.filter(Boolean).join(", ")}.`,
    ],
    exitCode: ok ? 0 : EXIT.failed,
  };
}

function titleOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
