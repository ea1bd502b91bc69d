import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StatusBadge } from "@/components/badges";
import { ActorLink, hrefs, RowLink } from "@/components/links";
import { Card } from "@/components/ui/card";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import type { Memory, MemoryDetail } from "./types";

const DAY_MS = 86_400_000;

/** The values that held before and after a memory, the latest first. */
export function ValueTimeline({ detail: { memory, timeline } }: { detail: MemoryDetail }): ReactNode {
  const t = useTranslations("memory.timeline");
  if (timeline.length < 2) return null;
  return (
    <Card title={t("title")} hint={t("hint")}>
      <ol>
        {timeline.map((one) => (
          <li
            key={one.id}
            aria-current={one.id === memory.id}
            className="group grid grid-cols-[auto_minmax(0,1fr)_auto] items-start gap-x-3"
          >
            <span className="flex h-full flex-col items-center gap-1 pt-1.5">
              <span
                className={clsx("size-2.5 rounded-full", one.status === "active" ? "bg-good" : "bg-edge")}
              />
              <span className="flex-1 border-l group-last:hidden" />
            </span>
            <div className="grid justify-items-start gap-0.5 pb-4 group-last:pb-0">
              {one.id === memory.id ? (
                <p className="line-clamp-2 font-medium wrap-anywhere">{one.text}</p>
              ) : (
                <RowLink href={hrefs.memory(one.id)}>{one.text}</RowLink>
              )}
              <Meta>
                <span>
                  <Interval memory={one} />
                </span>
                <span>
                  <ActorLink id={one.authorId} name={one.authorName} />
                </span>
                {one.id === memory.id && <span>{t("thisOne")}</span>}
              </Meta>
            </div>
            <StatusBadge status={one.status} />
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Interval({ memory }: { memory: Memory }): ReactNode {
  const t = useTranslations("memory.timeline");
  const { validFrom } = memory;
  const validTo = memory.validTo ?? (memory.status === "expired" ? memory.expiresAt : null);
  if (!validTo) return t.rich("since", { from: () => <Time value={validFrom} as="date" /> });
  const length = Date.parse(validTo) - Date.parse(validFrom);
  if (length <= 0) return t("neverHeld");
  const as = length < DAY_MS ? "full" : "date";
  return t.rich("between", {
    from: () => <Time value={validFrom} as={as} />,
    to: () => <Time value={validTo} as={as} />,
  });
}
