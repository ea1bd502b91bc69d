import { type ReactNode, useId } from "react";

interface ChoicesProps<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string; hint: string }[];
  onChange(value: Value): void;
}

/** Radio buttons as cards, for a choice whose options each need a sentence. */
export function Choices<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChoicesProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset aria-label={label} className="grid min-w-0 gap-2 md:auto-cols-fr md:grid-flow-col">
      {options.map((option) => (
        <label
          key={option.value}
          className="flex cursor-pointer gap-2.5 rounded-md border p-3 hover:border-edge has-checked:border-accent"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="mt-0.5 size-4 shrink-0 accent-accent"
          />
          <span className="font-medium">
            {option.label} <span className="block font-normal text-[13px] text-muted">{option.hint}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
