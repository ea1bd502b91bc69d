import type { ListNamespacesOperation, MatchCondition } from "@langchain/langgraph-checkpoint";

const WILDCARD = "*";

/** The labels that every match begins with. */
export function fixedPrefixOf({ matchConditions }: ListNamespacesOperation): string[] {
  const path = matchConditions?.find((condition) => condition.matchType === "prefix")?.path ?? [];
  return path.includes(WILDCARD) ? path.slice(0, path.indexOf(WILDCARD)) : path;
}

export function selectNamespaces(
  namespaces: string[][],
  { matchConditions = [], maxDepth, limit = 100, offset = 0 }: ListNamespacesOperation,
): string[][] {
  // No label holds a colon.
  const joined = namespaces
    .filter((namespace) => matchConditions.every((condition) => matches(namespace, condition)))
    .map((namespace) => namespace.slice(0, maxDepth).join(":"));
  return [...new Set(joined)]
    .sort((first, second) => first.localeCompare(second))
    .slice(offset, offset + limit)
    .map((namespace) => namespace.split(":"));
}

function matches(namespace: string[], { matchType, path }: MatchCondition): boolean {
  if (path.length > namespace.length) return false;
  const start = matchType === "prefix" ? 0 : namespace.length - path.length;
  return path.every((label, index) => label === WILDCARD || label === namespace[start + index]);
}
