import type { ReactNode } from "react";

const SHAPES = {
  square: "size-2.5 rounded-xs",
  dot: "size-2 rounded-full",
  diamond: "size-2 rotate-45",
  line: "h-0.5 w-3.5",
};

export interface LegendEntry {
  label: string;
  color: string;
  shape?: keyof typeof SHAPES;
}

export function Legend({ entries }: { entries: LegendEntry[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-x-3.5 gap-y-1 text-muted text-xs">
      {entries.map(({ label, color, shape = "square" }) => (
        <li key={label} className="flex items-center gap-1.5">
          <span aria-hidden className={SHAPES[shape]} style={{ background: color }} />
          {label}
        </li>
      ))}
    </ul>
  );
}
