import clsx from "clsx";
import { type ReactNode, useId } from "react";

interface CardProps {
  id?: string;
  title?: ReactNode;
  hint?: ReactNode;
  actions?: ReactNode;
  /** For a table or list that runs to the card's edges. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({ id, title, hint, actions, flush, className, children }: CardProps): ReactNode {
  const titleId = useId();
  return (
    <section
      id={id}
      aria-labelledby={title ? titleId : undefined}
      className={clsx("min-w-0 rounded-lg border bg-surface", className)}
    >
      {title && (
        <header
          className={clsx(
            "flex flex-wrap items-start justify-between gap-x-4 gap-y-2 px-4 pt-3.5",
            flush && "border-b pb-3",
          )}
        >
          <div className="min-w-48 flex-1">
            <h2 id={titleId} className="font-semibold">
              {title}
            </h2>
            {hint && <p className="mt-0.5 text-[13px] text-muted">{hint}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </header>
      )}
      <div className={clsx(!flush && "p-4")}>{children}</div>
    </section>
  );
}

/** A detail page: the story on the left, the facts beside it. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
      <div className="grid min-w-0 gap-4">{children}</div>
      <div className="grid min-w-0 gap-4">{aside}</div>
    </div>
  );
}

export function Subheading({ children }: { children: ReactNode }): ReactNode {
  return <h3 className="mb-2 font-medium text-muted text-xs uppercase tracking-wide">{children}</h3>;
}
