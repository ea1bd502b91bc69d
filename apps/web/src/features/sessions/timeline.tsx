"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Bot, Flag, type LucideIcon, PenLine, Search, StickyNote, Terminal, User } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { parseAsStringLiteral } from "nuqs";
import { Fragment, type ReactNode } from "react";
import { hrefs, RowLink, TextLink } from "@/components/links";
import { Paged } from "@/components/table/paged";
import { TONES, type Tone } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Segmented } from "@/components/ui/segmented";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { EventAction, EventTarget } from "@/features/audit/event";
import { InvestigateTurn } from "@/features/investigate/entry-points";
import { REFRESH_MS } from "@/features/shell/workspace";
import { itemHref } from "@/features/traces/item-href";
import { useTerm } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { TurnText } from "./turn-text";

type Entry = Outputs["sessions"]["timeline"]["items"][number];

const TYPES = ["turn", "read", "event"] as const;
const FILTERS = { only: parseAsStringLiteral(TYPES) };
const TURN_ICONS = { user: User, assistant: Bot, tool: Terminal, note: StickyNote };
const ITEMS_SHOWN = 3;

export function Timeline({ sessionId }: { sessionId: string }): ReactNode {
  const t = useTranslations("sessions");
  const format = useFormatter();
  const list = useListParams(FILTERS, { pageSize: 100 });
  const timeline = useQuery(
    useTRPC().sessions.timeline.queryOptions(
      { ...list.input, id: sessionId },
      { placeholderData: keepPreviousData, refetchInterval: REFRESH_MS },
    ),
  );
  const dayOf = (entry: Entry | undefined): string | undefined =>
    entry && format.dateTime(new Date(entry.at), { dateStyle: "full" });
  const filter = (
    <Segmented
      label={t("show")}
      value={list.input.only}
      options={[undefined, ...TYPES].map((value) => ({ value, label: t(`only.${value ?? "all"}`) }))}
      onChange={(only) => list.setFilter("only", only)}
    />
  );
  return (
    <Card flush title={t("timeline")} hint={t("timelineHint")} actions={filter}>
      <Paged query={timeline} list={list} empty={<Empty title={t("nothingYet")} />}>
        {(entries) => (
          <ol className="p-4">
            {entries.map((entry, index) => (
              <Fragment key={entry.id}>
                {dayOf(entry) !== dayOf(entries[index - 1]) && (
                  <li className="pb-3 font-medium text-muted text-xs">{dayOf(entry)}</li>
                )}
                <TimelineEntry entry={entry} sessionId={sessionId} />
              </Fragment>
            ))}
          </ol>
        )}
      </Paged>
    </Card>
  );
}

function lookOf(entry: Entry): [LucideIcon, Tone] {
  if (entry.type === "turn") return [TURN_ICONS[entry.turn.role], "neutral"];
  if (entry.type === "read") return [Search, "info"];
  return entry.event.action.startsWith("write.") ? [PenLine, "good"] : [Flag, "neutral"];
}

function TimelineEntry({ entry, sessionId }: { entry: Entry; sessionId: string }): ReactNode {
  const [Icon, tone] = lookOf(entry);
  return (
    <li className="group grid grid-cols-[auto_minmax(0,1fr)_auto] gap-x-3">
      <span className="flex flex-col items-center">
        <span className={clsx("rounded-full p-1.5", TONES[tone])}>
          <Icon aria-hidden className="size-3.5" />
        </span>
        <span className="flex-1 border-l group-last:hidden" />
      </span>
      <div className="pt-0.5 pb-4 group-last:pb-0">
        {entry.type === "turn" && <TurnText turn={entry.turn} />}
        {entry.type === "turn" && entry.turn.role === "assistant" && (
          <InvestigateTurn sessionId={sessionId} text={entry.turn.text} />
        )}
        {entry.type === "read" && <Read trace={entry.trace} />}
        {entry.type === "event" && (
          <div className="grid justify-items-start gap-1">
            <EventAction event={entry.event} />
            {entry.event.target?.type !== "session" && <EventTarget event={entry.event} />}
          </div>
        )}
      </div>
      <span className="pt-0.5 text-muted text-xs tabular-nums">
        <Time value={entry.at} as="clock" />
      </span>
    </li>
  );
}

function Read({ trace }: { trace: Extract<Entry, { type: "read" }>["trace"] }): ReactNode {
  const t = useTranslations("traces");
  const term = useTerm();
  // A brief opens with the same rules every time; what the task called up says more.
  const telling = trace.items
    .filter((item) => item.text && (item.section ?? "task") === "task")
    .slice(0, ITEMS_SHOWN);
  return (
    <>
      <p className="font-medium text-muted text-xs">
        {term("door", trace.door)} · {t("servedCount", { count: trace.served })}
      </p>
      <p className="line-clamp-2 wrap-anywhere">
        <TextLink href={hrefs.trace(trace.id)}>{trace.query || t("openTrace")}</TextLink>
      </p>
      <ul className="mt-1.5 grid gap-1 border-l-2 pl-3 text-[13px] text-muted empty:hidden">
        {telling.map((item) => (
          <li key={item.id}>
            <RowLink href={itemHref(item)}>{item.text}</RowLink>
          </li>
        ))}
      </ul>
    </>
  );
}
