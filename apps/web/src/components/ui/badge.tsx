import clsx from "clsx";
import type { ReactNode } from "react";

export const TONES = {
  neutral: "bg-raised text-muted",
  good: "bg-good/10 text-good",
  warn: "bg-warn/10 text-warn",
  bad: "bg-bad/10 text-bad",
  info: "bg-info/10 text-info",
};
export type Tone = keyof typeof TONES;

export function Badge({
  tone = "neutral",
  title,
  children,
}: {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      title={title}
      className={clsx(
        "inline-block max-w-60 shrink-0 truncate rounded px-1.5 py-0.5 align-middle font-medium text-xs",
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}

export function Badges({ children }: { children: ReactNode }): ReactNode {
  return <span className="inline-flex flex-wrap items-center gap-1.5 empty:hidden">{children}</span>;
}
