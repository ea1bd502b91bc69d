import clsx from "clsx";
import type { ReactNode } from "react";

interface SegmentedProps<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string; count?: number }[];
  onChange(value: Value): void;
}

export function Segmented<Value>({ label, value, options, onChange }: SegmentedProps<Value>): ReactNode {
  return (
    <fieldset
      aria-label={label}
      className="inline-flex min-h-8.5 min-w-0 flex-wrap rounded-md border bg-raised p-0.5"
    >
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className={clsx(
            "min-h-7 whitespace-nowrap rounded px-2.5 font-medium text-[13px]",
            option.value === value ? "bg-surface shadow-xs" : "text-muted hover:text-ink",
          )}
        >
          {option.label}
          {option.count !== undefined && (
            <span className="ml-1.5 font-normal text-muted tabular-nums">{option.count}</span>
          )}
        </button>
      ))}
    </fieldset>
  );
}
