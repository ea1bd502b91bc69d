"use client";

import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Archive, BadgeCheck, Pencil, ScanSearch, ShieldCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { FlagBadges, ScopeBadges } from "@/components/badges";
import { hrefs, StoreLink, TextLink } from "@/components/links";
import { MaskedText } from "@/components/masked-text";
import { Paged } from "@/components/table/paged";
import { Badges } from "@/components/ui/badge";
import { Button, LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/states";
import { EditMemoryDialog } from "@/features/memories/edit-memory-dialog";
import { Provenance } from "@/features/memories/provenance";
import type { Memory } from "@/features/memories/types";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useNotify } from "@/lib/use-notify";
import { useShortcuts } from "@/lib/use-shortcuts";
import { KeyLegend } from "./key-legend";
import { selectable } from "./split";
import { type ReviewList, useReviewView } from "./use-review-params";

/** What passed under a trust grant, until a person has vouched for it. */
export function SpotChecksTab({ list }: { list: ReviewList }): ReactNode {
  const t = useTranslations("review.spot");
  const [{ id }, setView] = useReviewView();
  const query = useQuery(
    useTRPC().review.spotChecks.queryOptions(list.input, { placeholderData: keepPreviousData }),
  );
  const ids = query.data?.items.map((memory) => memory.id) ?? [];
  const neighbour = (by: number): string | undefined => ids[ids.indexOf(id ?? "") + by];
  const select = (next: string | undefined): void => void (next && setView({ id: next }));
  useShortcuts({ j: () => select(neighbour(1)), k: () => select(neighbour(-1)) });
  const first = query.isFetching ? undefined : ids[0];
  useEffect(() => {
    if (!id && first) setView({ id: first });
  }, [id, first, setView]);

  const empty = (
    <Empty icon={ShieldCheck} title={t("empty")}>
      {t("emptyHint")}
    </Empty>
  );
  return (
    <Card flush title={t("title")} actions={<KeyLegend actions={["move"]} />} className="overflow-hidden">
      <Paged query={query} list={list} empty={empty}>
        {(memories) => (
          <ul className="divide-y">
            {memories.map((memory) => (
              <SpotCheck
                key={memory.id}
                memory={memory}
                isCurrent={memory.id === id}
                isPaused={query.isFetching}
                onDone={() => memory.id === id && select(neighbour(1) ?? neighbour(-1))}
              />
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}

interface SpotCheckProps {
  memory: Memory;
  isCurrent: boolean;
  isPaused: boolean;
  onDone(): void;
}

function SpotCheck({ memory, isCurrent, isPaused, onDone }: SpotCheckProps): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const trpc = useTRPC();
  const notify = useNotify();
  const { person, stores } = useWorkspace();
  const confirm = useMutation(trpc.memories.confirm.mutationOptions(notify(t("memory.confirmed"))));
  const archive = useMutation(trpc.memories.archive.mutationOptions(notify(t("memory.archived"))));
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isCurrent) row.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);

  const { id } = memory;
  const action = (letter: string) => ({
    small: true,
    shortcut: isCurrent ? letter : undefined,
    disabled: isPaused || confirm.isPending || archive.isPending,
  });
  return (
    <li
      ref={row}
      className={clsx("flex flex-wrap items-center gap-x-4 gap-y-2 py-3 pr-4 pl-3.5", selectable(isCurrent))}
    >
      <div className="grid min-w-0 grow basis-80 grid-cols-1 gap-1">
        <p className="prose-text">
          <MaskedText text={memory.text} />
        </p>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px] text-muted">
          <Provenance memory={memory} />
          <span>
            {t.rich("review.destination", {
              store: () => <StoreLink id={memory.storeId} />,
              kind: term("kind", memory.kind),
            })}
          </span>
          <TextLink href={hrefs.memory(id)}>{t("review.openMemory")}</TextLink>
          <Badges>
            <FlagBadges flags={memory.flags} />
            <ScopeBadges scope={memory} />
          </Badges>
        </div>
      </div>
      <div className="flex flex-wrap gap-2">
        {stores.some((store) => store.id === memory.storeId && store.decides) && (
          <>
            <Button
              {...action("c")}
              icon={BadgeCheck}
              onClick={() => confirm.mutate({ id }, { onSuccess: onDone })}
            >
              {t("memory.confirm")}
            </Button>
            <EditMemoryDialog
              trigger={
                <Button {...action("e")} icon={Pencil}>
                  {t("memory.edit")}
                </Button>
              }
              title={t("memory.editTitle")}
              submitLabel={t("memory.saveVersion")}
              memory={memory}
              onSaved={onDone}
            />
            <Button
              {...action("r")}
              icon={Archive}
              onClick={() => archive.mutate({ id }, { onSuccess: onDone })}
            >
              {t("memory.archive")}
            </Button>
          </>
        )}
        {person.role === "lead" && (
          <LinkButton small icon={ScanSearch} prefetch={false} href={`/investigate?memory=${id}`}>
            {t("review.spot.investigate")}
          </LinkButton>
        )}
      </div>
    </li>
  );
}
