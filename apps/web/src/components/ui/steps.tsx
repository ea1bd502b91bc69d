import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";

export function Steps({ children }: { children: ReactNode }): ReactNode {
  return <ol className="grid grid-cols-1 gap-6">{children}</ol>;
}

interface StepProps {
  number: number;
  title: string;
  hint?: ReactNode;
  isDone?: boolean;
  children: ReactNode;
}

export function Step({ number, title, hint, isDone, children }: StepProps): ReactNode {
  return (
    <li className="flex gap-3">
      <span
        aria-hidden
        className={clsx(
          "grid size-6 shrink-0 place-items-center rounded-full font-semibold text-xs",
          isDone ? "bg-good text-surface" : "bg-accent/10 text-accent",
        )}
      >
        {isDone ? <Check className="size-3.5" /> : number}
      </span>
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-2.5">
        <div>
          <h3 className="font-medium">{title}</h3>
          {hint && <p className="mt-0.5 text-muted">{hint}</p>}
        </div>
        {children}
      </div>
    </li>
  );
}
