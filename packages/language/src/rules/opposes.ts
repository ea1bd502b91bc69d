import { memoize } from "../text/memoize";
import { claimsOf } from "./claims";
import { type Position, positionOf } from "./position";

/** A longer rule settles too many things for another to replace it. */
const MAX_LENGTH = 500;
const OPPOSITE_STANCES = new Set(["forbidden required", "allowed forbidden", "optional required"]);

// Every narrow rule is set against every wide one, so each is read only once.
const positionsIn = memoize((rule) => claimsOf(rule, false).map(positionOf), 400_000);
const positionsWhateverFiles = memoize((rule) => claimsOf(rule, true).map(positionOf), 400_000);

/**
 * Whether two rules plainly settle the same matter differently. In doubt they do not, since the one that is
 * overridden goes unseen. For the same reason, neither may lay down anything that the other leaves alone.
 * With `byGlobs`, one of them is limited to some files, so its "in test files" only repeats its globs.
 */
export function opposes(first: string, second: string, { byGlobs = false } = {}): boolean {
  if (first.length > MAX_LENGTH || second.length > MAX_LENGTH) return false;
  const read = byGlobs ? positionsWhateverFiles : positionsIn;
  return isContested(read(first), read(second)) && isContested(read(second), read(first));
}

function isContested(rule: Position[], other: Position[]): boolean {
  const lost = rule.filter((ours) => other.some((theirs) => clash(ours, theirs)));
  const isOnePreference = rule.length === 2 && rule.some(({ aside }) => aside);
  return (
    lost.length > 0 &&
    (isOnePreference || rule.every((ours) => lost.includes(ours) || onlyBarsAnOption(ours)))
  );
}

/** "Never yarn", after "use pnpm", only spells out the choice. */
function onlyBarsAnOption({ stance, choices }: Position): boolean {
  return stance === "forbidden" && choices.some(({ rest }) => rest === "");
}

function clash(a: Position, b: Position): boolean {
  if (a.aside && b.aside) return false;
  return differInStance(a, b) || differInNumber(a, b) || differInChoice(a, b) || differInTool(a, b);
}

function stancesOf(a: Position, b: Position): string {
  return [a.stance, b.stance].sort().join(" ");
}

function differInStance(a: Position, b: Position): boolean {
  if (!OPPOSITE_STANCES.has(stancesOf(a, b))) return false;
  if (a.matter === b.matter) return a.matter !== "";
  return a.choices.some((ours) =>
    b.choices.some((theirs) => ours.option === theirs.option && ours.rest === theirs.rest),
  );
}

function differInNumber({ limit: ours }: Position, { limit: theirs }: Position): boolean {
  if (!ours || !theirs || ours.quantity === theirs.quantity || ours.matter !== theirs.matter) return false;
  // "Node 20" is no other version than "Node 20.11".
  if (ours.quantity.startsWith(`${theirs.quantity}.`) || theirs.quantity.startsWith(`${ours.quantity}.`))
    return false;
  if (ours.bound === theirs.bound) return true;
  // A floor can hold together with a ceiling, and with a value above it.
  const [exact, other] = ours.bound === "exact" ? [ours, theirs] : [theirs, ours];
  if (exact.bound !== "exact") return false;
  return other.bound === "upper" || exact.quantity.localeCompare(other.quantity, "en", { numeric: true }) < 0;
}

function differInChoice(a: Position, b: Position): boolean {
  const stances = stancesOf(a, b);
  if ((stances !== "required required" && stances !== "allowed required") || a.addsUp || b.addsUp)
    return false;
  return a.choices.some((ours) =>
    b.choices.some(
      (theirs) => ours.family === theirs.family && ours.option !== theirs.option && ours.rest === theirs.rest,
    ),
  );
}

function differInTool({ tool: ours }: Position, { tool: theirs }: Position): boolean {
  return (
    ours !== undefined && theirs !== undefined && ours.purpose === theirs.purpose && ours.name !== theirs.name
  );
}
