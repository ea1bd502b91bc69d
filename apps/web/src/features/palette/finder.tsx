"use client";

import { useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { LoaderCircle, Search, SearchX, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { Dialog } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Empty, Loaded } from "@/components/ui/states";
import { useOfferedPages } from "@/features/shell/navigation";
import { useTRPC } from "@/lib/trpc";
import { FoundGroups, Group, Item } from "./results";

const TYPING_PAUSE_MS = 200;

export function Finder({ onOpen }: { onOpen(href: string): void }): ReactNode {
  const t = useTranslations();
  const [typed, setTyped] = useState("");
  const [isComposing, setComposing] = useState(false);
  const [asked, setAsked] = useState("");
  const search = typed.trim();
  // Pinyin that is still being typed is not what is looked for.
  useEffect(() => {
    const pause = isComposing ? undefined : setTimeout(() => setAsked(search), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [search, isComposing]);

  // An answer to earlier words is never shown, so Enter cannot open it.
  const query = useQuery(
    useTRPC().team.find.queryOptions({ search }, { enabled: search !== "" && search === asked, gcTime: 0 }),
  );
  const isSearching = search !== "" && query.isPending;
  const pages = useOfferedPages()().filter(({ page, href }) =>
    `${t(`pages.${page}`)} ${href}`.toLowerCase().includes(search.toLowerCase()),
  );
  const count = pages.length + Object.values(query.data ?? {}).flat().length;
  const Icon = isSearching ? LoaderCircle : Search;
  return (
    <>
      <Command loop shouldFilter={false} vimBindings={false} label={t("palette.hint")}>
        <div className="flex items-center gap-2.5 border-b pr-12 pl-4">
          <Icon aria-hidden className={`size-4 shrink-0 text-muted ${isSearching ? "animate-spin" : ""}`} />
          <Command.Input
            value={typed}
            onValueChange={setTyped}
            onCompositionStart={() => setComposing(true)}
            onCompositionEnd={() => setComposing(false)}
            maxLength={500}
            placeholder={t("palette.hint")}
            className="h-12 min-w-0 flex-1 text-ellipsis text-base outline-none placeholder:text-muted"
          />
        </div>
        <Command.List
          label={t("palette.results")}
          hidden={count === 0}
          className="max-h-[min(30rem,60dvh)] scroll-py-8 overflow-y-auto p-1.5"
        >
          {pages.length > 0 && (
            <Group heading={t("palette.pages")}>
              {pages.map(({ page, href, icon }) => (
                <Item key={href} {...{ href, icon, onOpen }}>
                  {t(`pages.${page}`)}
                </Item>
              ))}
            </Group>
          )}
          {query.data && <FoundGroups found={query.data} {...{ search, onOpen }} />}
        </Command.List>
      </Command>
      {search !== "" && (
        <Loaded query={query}>
          {() =>
            count === 0 && (
              <Empty icon={SearchX} title={t("palette.nothing")}>
                {t("palette.nothingHint")}
              </Empty>
            )
          }
        </Loaded>
      )}
      <p role="status" className="sr-only">
        {query.data && t("palette.count", { count })}
      </p>
      <p className="border-t px-4 py-2 text-muted text-xs max-md:hidden">{t("palette.keys")}</p>
      <Dialog.Close asChild>
        <Button
          small
          variant="quiet"
          icon={X}
          aria-label={t("palette.close")}
          className="absolute top-2.5 right-2"
        />
      </Dialog.Close>
    </>
  );
}
