import clsx from "clsx";
import { CircleAlert, Info } from "lucide-react";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./badge";

export function Notice({ tone = "info", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  const Icon = tone === "bad" || tone === "warn" ? CircleAlert : Info;
  return (
    <div
      role={tone === "bad" ? "alert" : "note"}
      className={clsx("flex gap-2 rounded-md px-3 py-2", TONES[tone])}
    >
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 wrap-anywhere">{children}</div>
    </div>
  );
}
