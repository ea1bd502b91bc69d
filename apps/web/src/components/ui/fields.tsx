import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

export interface Option {
  value: string;
  label: string;
}

interface Labelled {
  label: string;
  hint?: string;
}

interface ControlProps {
  id: string;
  className: string;
  "aria-describedby": string | undefined;
}

function Field({
  label,
  hint,
  children,
}: Labelled & { children: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="grid min-w-0 content-start gap-1">
      <label htmlFor={id} className="font-medium text-[13px]">
        {label}
      </label>
      {children({ id, className: "control w-full", "aria-describedby": hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return <Field {...{ label, hint }}>{(props) => <input {...props} {...input} />}</Field>;
}

export function TextArea({ label, hint, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  return <Field {...{ label, hint }}>{(props) => <textarea rows={3} {...props} {...area} />}</Field>;
}

export function Select({
  options,
  className,
  ...select
}: ComponentProps<"select"> & { options: Option[] }): ReactNode {
  return (
    <select {...select} className={clsx("control h-8.5", className)}>
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function SelectField({ label, hint, ...select }: Labelled & ComponentProps<typeof Select>): ReactNode {
  return <Field {...{ label, hint }}>{(props) => <Select {...props} {...select} />}</Field>;
}

export function Checkbox({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <label className="flex items-start gap-2">
      <input type="checkbox" className="mt-0.5 size-4 shrink-0 accent-accent" {...input} />
      <span>
        {label}
        {hint && <span className="block text-muted text-xs">{hint}</span>}
      </span>
    </label>
  );
}

export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">{children}</div>;
}
