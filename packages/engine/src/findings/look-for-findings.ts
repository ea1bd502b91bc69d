import type { AnyContext } from "../context";
import type { Grounds } from "./finding";
import { saveFindings } from "./save-findings";
import { FINDING_TYPES } from "./types";
import type { FindingType } from "./types/finding-type";

type Step = (context: AnyContext) => Promise<number>;

/** A step of upkeep for each type that looks for itself. It answers with the number that it opened. */
export const LOOKS: Record<string, Step> = Object.fromEntries(
  Object.entries<FindingType>(FINDING_TYPES).flatMap(([type, { look }]): [string, Step][] => {
    if (!look) return [];
    const step: Step = async (context) => {
      const findings = (await look(context)).map(({ detail, ...found }) => ({
        ...found,
        grounds: { ...detail, type } as Grounds,
      }));
      return (await saveFindings(context, findings)).length;
    };
    return [[type, step]];
  }),
);
