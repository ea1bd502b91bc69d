"use client";

import { ChevronLeft, ChevronRight, CircleCheck, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { NoMatches } from "@/components/table/filters";
import { Button } from "@/components/ui/button";
import { Empty, Loaded } from "@/components/ui/states";
import { useShortcuts } from "@/lib/use-shortcuts";
import { GroupPanel } from "./group-panel";
import { GroupSummary } from "./group-summary";
import { KeyLegend } from "./key-legend";
import { SinglePanel } from "./single-panel";
import { Split, SplitList, SplitRow } from "./split";
import { useDecisions } from "./use-decisions";
import { useQueue } from "./use-queue";
import type { ReviewList } from "./use-review-params";
import type { UndoStack } from "./use-undo-stack";
import { ViewNotices } from "./view-notices";

export function QueueTab({ list, stack }: { list: ReviewList; stack: UndoStack }): ReactNode {
  const t = useTranslations("review");
  const queue = useQueue(list);
  const decisions = useDecisions(queue, stack);
  const { query, groups, held, live, index, select } = queue;
  const [previous, next] = [groups[index - 1]?.id, groups[index + 1]?.id];
  useShortcuts({ j: () => select(next), k: () => select(previous) });

  const empty = list.isFiltered ? (
    <NoMatches list={list} />
  ) : (
    <Empty icon={CircleCheck} title={t("empty.pending")}>
      {t("emptyHint")}
    </Empty>
  );
  const rows = (
    <SplitList label={t("queue")}>
      {groups.map((group) => (
        <SplitRow key={group.id} isSelected={group === live} onSelect={() => select(group.id)}>
          <GroupSummary group={group} />
        </SplitRow>
      ))}
    </SplitList>
  );
  const notices = <ViewNotices seen={held?.group} live={live} decisions={decisions} />;
  return (
    <>
      <div className="-my-1 flex min-h-7 flex-wrap items-center gap-x-4 gap-y-2">
        <p role="status" className="flex-1 font-medium max-sm:text-[13px]">
          {query.data && groups.length > 0 && (
            <>
              {t("progress", { decisions: groups.length, proposals: query.data.shown })}{" "}
              <span className="font-normal text-muted">
                {query.data.total > query.data.shown &&
                  t("behind", { count: query.data.total - query.data.shown })}
              </span>
            </>
          )}
        </p>
        <KeyLegend actions={["move", "member", "approve", "edit", "reject", "takeOut"]} />
        <span className="flex gap-2">
          <Button
            small
            icon={Undo2}
            shortcut="u"
            title={stack.last?.label}
            disabled={!stack.last || queue.isBusy}
            onClick={decisions.undo}
          >
            {t("undo")}
          </Button>
          <span className="flex gap-2 lg:hidden">
            <Button
              small
              icon={ChevronLeft}
              aria-label={t("previous")}
              disabled={!previous}
              onClick={() => select(previous)}
            />
            <Button
              small
              icon={ChevronRight}
              aria-label={t("next")}
              disabled={!next}
              onClick={() => select(next)}
            />
          </span>
        </span>
      </div>
      <Split
        viewKey={queue.viewKey}
        list={<Loaded query={query}>{() => (groups.length > 0 ? rows : empty)}</Loaded>}
      >
        {held &&
          (held.group && held.group.members.length > 1 ? (
            <GroupPanel group={held.group} startId={held.id} decisions={decisions} notices={notices} />
          ) : (
            <SinglePanel id={held.id} decisions={decisions} notices={notices} />
          ))}
      </Split>
    </>
  );
}
