import { SCORE_PARTS, type ScorePart } from "@memwarden/engine/vocabulary";
import clsx from "clsx";
import type { ReactNode } from "react";
import { SERIES } from "@/components/charts/chart-style";
import { Legend } from "@/components/charts/legend";
import { useTerm } from "@/i18n/use-term";

interface Scored {
  score: number;
  parts: Partial<Record<ScorePart, number>>;
}

const COLORS: Record<ScorePart, string> = {
  keyword: SERIES.primary,
  strength: SERIES.secondary,
  successor: SERIES.pale,
  pending: SERIES.warning,
  suspect: SERIES.quiet,
};

export function ScoreLegend({ items }: { items: Scored[] }): ReactNode {
  const term = useTerm();
  const shown = SCORE_PARTS.filter((part) => items.some((item) => item.parts[part] !== undefined));
  return <Legend entries={shown.map((part) => ({ label: term("scorePart", part), color: COLORS[part] }))} />;
}

/** The parts of a score, stacked and as a sum. A penalty covers the end of the bar that it takes away. */
export function ScoreBar({
  item: { score, parts },
  isDropped,
}: {
  item: Scored;
  isDropped: boolean;
}): ReactNode {
  const term = useTerm();
  const present = SCORE_PARTS.flatMap((part) =>
    parts[part] === undefined ? [] : { part, value: parts[part] },
  );
  const sum = present
    .map(({ value }, index) => `${index === 0 ? "" : value < 0 ? "− " : "+ "}${Math.abs(value).toFixed(2)}`)
    .join(" ");
  const label = present.map(({ part, value }) => `${term("scorePart", part)} ${value.toFixed(2)}`).join(", ");
  return (
    <div className="w-52 shrink-0 pt-1.5">
      <div
        role="img"
        aria-label={label}
        title={label}
        className={clsx("flex h-2 overflow-hidden rounded-full bg-line", isDropped && "opacity-50")}
      >
        {present.map(({ part, value }) => (
          <span
            key={part}
            className="shrink-0"
            style={{
              background: COLORS[part],
              width: `${Math.abs(value) * 100}%`,
              marginLeft: `${Math.min(0, value) * 100}%`,
            }}
          />
        ))}
      </div>
      <p className="mt-1.5 flex justify-between gap-2 font-mono text-xs">
        <span className="text-muted">{sum}</span>
        <span className="font-semibold">{score.toFixed(2)}</span>
      </p>
    </div>
  );
}
