export type Verdict = "certain" | "doubtful" | undefined;

export function certainIf(isClear: boolean): Verdict {
  return isClear ? "certain" : "doubtful";
}

export function doubtfulIf(isPossible: boolean): Verdict {
  return isPossible ? "doubtful" : undefined;
}

export function doubted(verdict: Verdict): Verdict {
  return verdict && "doubtful";
}
