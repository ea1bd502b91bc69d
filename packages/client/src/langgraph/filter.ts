import { isDeepStrictEqual as isEqual } from "node:util";
import { MemwardenError } from "../memwarden-error";

type Fields = Record<string, unknown>;
type Comparison = (actual: unknown, wanted: unknown) => boolean;

const isAmong: Comparison = (actual, wanted) =>
  Array.isArray(wanted) && wanted.some((one) => isEqual(actual, one));

// Order is numeric, as in LangGraph's own InMemoryStore.
const OPERATORS: Record<string, Comparison> = {
  $eq: isEqual,
  $ne: (actual, wanted) => !isEqual(actual, wanted),
  $gt: (actual, wanted) => Number(actual) > Number(wanted),
  $gte: (actual, wanted) => Number(actual) >= Number(wanted),
  $lt: (actual, wanted) => Number(actual) < Number(wanted),
  $lte: (actual, wanted) => Number(actual) <= Number(wanted),
  $in: isAmong,
  $nin: (actual, wanted) => !isAmong(actual, wanted),
};

export function compileFilter(filter: Fields = {}): (value: Fields) => boolean {
  const tests = Object.entries(filter).flatMap(([field, condition]) =>
    Object.entries(hasOperators(condition) ? condition : { $eq: condition }).map(([name, wanted]) => {
      const compare = OPERATORS[name];
      if (compare) return (value: Fields): boolean => compare(value[field], wanted);
      const known = Object.keys(OPERATORS).join(", ");
      throw new MemwardenError("BAD_INPUT", `No filter operator "${name}". Use one of: ${known}.`);
    }),
  );
  return (value) => tests.every((test) => test(value));
}

function hasOperators(condition: unknown): condition is Fields {
  return Object.keys(condition ?? {}).some((name) => name.startsWith("$"));
}
