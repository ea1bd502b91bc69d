import { type Decaying, strengthAt } from "./strength";

export type LifeEvent =
  { type: "verified"; at: Date; confidence: number } | { type: "used"; at: Date; count: number };

export interface CurvePoint {
  /** Milliseconds since 1970, as a chart's axis wants them. */
  time: number;
  strength: number;
  verified?: boolean;
  uses?: number;
}

export interface CurveSpan {
  halfLifeDays: number | null;
  until: Date;
  samples: number;
  /** Moments that must have a point of their own, such as today. */
  alsoAt?: Date[];
}

/** A memory's strength from its first verification on, with a step at each use and verification. */
export function strengthCurve(
  events: LifeEvent[],
  { halfLifeDays, until, samples, alsoAt = [] }: CurveSpan,
): CurvePoint[] {
  const first = events.filter((event) => event.type === "verified").sort(byTime)[0];
  if (!first) return [];
  const start = first.at.getTime();
  const step = (until.getTime() - start) / samples;
  const moments = [
    ...alsoAt,
    ...Array.from({ length: samples }, (_, index) => new Date(start + step * (index + 1))),
  ];

  let state: Decaying = { confidence: first.confidence, lastVerifiedAt: first.at, lastUsedAt: null };
  const pointAt = (at: Date): CurvePoint => ({
    time: at.getTime(),
    strength: strengthAt(state, halfLifeDays, at),
  });
  const points: CurvePoint[] = [];
  for (const event of [...events, ...moments.map((at) => ({ type: "sample" as const, at }))].sort(byTime)) {
    if (event.at < first.at || event.at > until) continue;
    if (event !== first) points.push(pointAt(event.at));
    if (event.type === "used") {
      state = { ...state, lastUsedAt: event.at };
      points.push({ ...pointAt(event.at), uses: event.count });
    } else if (event.type === "verified") {
      state = { ...state, confidence: event.confidence, lastVerifiedAt: event.at };
      points.push({ ...pointAt(event.at), verified: true });
    }
  }
  return points;
}

function byTime(first: { at: Date }, second: { at: Date }): number {
  return first.at.getTime() - second.at.getTime();
}
