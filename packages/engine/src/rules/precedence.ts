import { opposes } from "@memwarden/language/rules/opposes";
import picomatch from "picomatch";
import { giveOtherValues } from "../memories/claims";
import type { MemoryRecord } from "../memories/record";

export type SetAside = { rule: MemoryRecord } & (
  | { reason: "overridden"; by: MemoryRecord }
  | { reason: "other_files"; by?: undefined }
);

export interface Precedence {
  inForce: MemoryRecord[];
  setAside: SetAside[];
}

/**
 * Narrower rules override wider ones on the same matter: file globs over a subject over a project over the team.
 * A rule with globs overrides only when it covers every file in play, since the wider one still holds elsewhere.
 */
export function applyPrecedence(rules: MemoryRecord[], files: string[] = []): Precedence {
  const covered = new Map(rules.map((rule) => [rule, coveredFiles(rule, files)]));
  const applying = rules.filter((rule) => files.length === 0 || covered.get(rule) !== 0);
  const overriding = applying.filter(
    (rule) => !hasGlobs(rule) || (files.length > 0 && covered.get(rule) === files.length),
  );

  const setAside = rules.flatMap((rule): SetAside | [] => {
    if (!applying.includes(rule)) return { rule, reason: "other_files" };
    const by = overriding.findLast((other) => overrides(other, rule));
    return by ? { rule, reason: "overridden", by } : [];
  });
  return { inForce: rules.filter((rule) => !setAside.some((one) => one.rule === rule)), setAside };
}

function overrides(narrow: MemoryRecord, wide: MemoryRecord): boolean {
  // An agent's owner approves its private rules, and must not undo the team's that way.
  if (narrowness(narrow) <= narrowness(wide) || (narrow.store.agent && !wide.store.agent)) return false;
  return (
    giveOtherValues(narrow, wide) ||
    opposes(narrow.version.text, wide.version.text, { byGlobs: hasGlobs(narrow) })
  );
}

function narrowness(rule: MemoryRecord): number {
  return (hasGlobs(rule) ? 4 : 0) + (rule.subject ? 2 : 0) + (rule.project ? 1 : 0);
}

function hasGlobs(rule: MemoryRecord): boolean {
  return rule.version.anchors.length > 0;
}

/** As in .gitignore, a glob with no slash matches at any depth, and a folder covers what is in it. */
function coveredFiles(rule: MemoryRecord, files: string[]): number {
  if (!hasGlobs(rule) || files.length === 0) return files.length;
  const globs = rule.version.anchors
    .map((anchor) => anchor.replace(/\/$/, ""))
    .map((glob) => (glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`));
  const isMatch = picomatch(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
  return files.filter((file) => isMatch(file.replaceAll("\\", "/").replace(/^\.\//, ""))).length;
}
