"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { FlagBadges } from "@/components/badges";
import { RowLink } from "@/components/links";
import { Badge, Badges } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Subheading } from "@/components/ui/card";
import { WordDiff } from "@/components/ui/word-diff";
import type { Outputs } from "@/lib/trpc";
import { itemHref } from "./item-href";

export type Replay = Outputs["traces"]["replay"];
type Item = Replay["before"][number];
type Side = "before" | "after";

const LOOKS = {
  gone: { tone: "bad", edge: "border-l-bad" },
  new: { tone: "good", edge: "border-l-good" },
  changed: { tone: "warn", edge: "border-l-warn" },
} as const;

function differenceOf(item: Item, twin: Item | undefined, side: Side): keyof typeof LOOKS | undefined {
  if (!twin) return side === "before" ? "gone" : "new";
  return twin.text !== item.text || twin.flags.join() !== item.flags.join() ? "changed" : undefined;
}

interface BeforeAndAfterProps {
  replay: Replay;
  /** The items to show at first. Without it, those that differ. */
  about?: string[];
}

/** What a read served then, beside what it would serve now. */
export function BeforeAndAfter({ replay, about }: BeforeAndAfterProps): ReactNode {
  const t = useTranslations("traces.replay");
  const [isWhole, setWhole] = useState(false);
  const sides = (["before", "after"] as const).map((side) => {
    const rows = replay[side].map((item, index) => {
      const twin = replay[side === "before" ? "after" : "before"].find(({ id }) => id === item.id);
      return { item, twin, side, rank: index + 1, difference: differenceOf(item, twin, side) };
    });
    return {
      side,
      rows,
      shown: rows.filter((row) => isWhole || (about ? about.includes(row.item.id) : row.difference)),
    };
  });
  const isSame = sides.every(({ rows }) => rows.every((row) => !row.difference));
  return (
    <div className="grid grid-cols-1 justify-items-start gap-2">
      {isSame && <p className="text-muted">{t("same")}</p>}
      <div className="grid w-full grid-cols-1 gap-3 md:grid-cols-2">
        {sides.map(({ side, rows, shown }) => (
          <div key={side} className="rounded-md bg-canvas p-3">
            <Subheading>{t(side, { count: rows.length })}</Subheading>
            <ol aria-label={t(`${side}List`)} className="grid grid-cols-1 gap-1.5">
              {shown.map((row) => (
                <Row key={row.item.id} {...row} />
              ))}
            </ol>
            {shown.length < rows.length && (
              <p className="mt-1.5 text-[13px] text-muted">
                {t(about ? "others" : "unchanged", { count: rows.length - shown.length })}
              </p>
            )}
          </div>
        ))}
      </div>
      {sides.some(({ rows, shown }) => shown.length < rows.length) && (
        <Button small variant="quiet" onClick={() => setWhole(true)}>
          {t("showAll")}
        </Button>
      )}
    </div>
  );
}

interface RowProps {
  item: Item;
  twin: Item | undefined;
  side: Side;
  rank: number;
  difference: keyof typeof LOOKS | undefined;
}

function Row({ item, twin = item, side, rank, difference }: RowProps): ReactNode {
  const t = useTranslations("traces");
  const [before, after] = side === "before" ? [item.text, twin.text] : [twin.text, item.text];
  return (
    <li
      className={clsx(
        "flex gap-2 rounded-r border-l-2 px-2 py-1.5 text-[13px]",
        difference ? `bg-surface ${LOOKS[difference].edge}` : "border-l-transparent text-muted",
      )}
    >
      <span className="figure w-4 shrink-0 text-muted">{rank}</span>
      <div className="flex min-w-0 flex-1 items-start justify-between gap-x-2 gap-y-1 max-sm:flex-col">
        <RowLink href={itemHref(item)}>
          {item.text ? (
            <WordDiff {...{ before, after, side }} />
          ) : (
            t(item.source === "session" ? "savedState" : "gone")
          )}
        </RowLink>
        <span className="shrink-0 empty:hidden">
          <Badges>
            <FlagBadges flags={item.flags} />
            {difference && <Badge tone={LOOKS[difference].tone}>{t(`replay.${difference}`)}</Badge>}
          </Badges>
        </span>
      </div>
    </li>
  );
}
