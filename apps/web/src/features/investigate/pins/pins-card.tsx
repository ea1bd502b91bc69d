"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Check, Pin, RefreshCw, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { ScopeBadges } from "@/components/badges";
import { ActorLink, hrefs, RowLink, TextLink } from "@/components/links";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { Meta } from "@/components/ui/meta";
import { Empty, Loaded } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useWorkspace } from "@/features/shell/workspace";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useErrorText } from "@/lib/use-notify";
import { RULES } from "./pin-dialog";
import { RemovePin } from "./remove-pin";

export function PinsCard(): ReactNode {
  const t = useTranslations("investigate.pins");
  const trpc = useTRPC();
  const errorText = useErrorText();
  const query = useQuery(trpc.pins.list.queryOptions());
  const rerun = useMutation(
    trpc.pins.rerun.mutationOptions({
      onSuccess: ({ broken }) => toast[broken > 0 ? "warning" : "success"](t("reran", { broken })),
      onError: (error) => toast.error(errorText(error)),
    }),
  );
  const action = Boolean(query.data?.length) && (
    <Button small icon={RefreshCw} busy={rerun.isPending} onClick={() => rerun.mutate()}>
      {t("rerun")}
    </Button>
  );
  return (
    <Card flush title={t("title")} hint={t("hint")} actions={action}>
      <Loaded query={query}>
        {(pins) =>
          pins.length > 0 ? (
            <ul className="divide-y">
              {pins.map((pin) => (
                <PinnedQuery key={pin.id} pin={pin} />
              ))}
            </ul>
          ) : (
            <Empty icon={Pin} title={t("empty")}>
              {t("emptyHint")}
            </Empty>
          )
        }
      </Loaded>
    </Card>
  );
}

function PinnedQuery({ pin }: { pin: Outputs["pins"]["list"][number] }): ReactNode {
  const t = useTranslations("investigate.pins");
  const agent = useWorkspace().agents.find(({ id }) => id === pin.agentId);
  const isBroken = pin.brokenBy.length > 0;
  return (
    <li className="grid grid-cols-1 gap-2.5 p-4">
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
        <div className="grid min-w-48 flex-1 gap-1">
          <h3 className="line-clamp-2 font-medium wrap-anywhere">{pin.query}</h3>
          <Meta>
            <span>
              <Badge tone={isBroken ? "bad" : "good"}>{t(isBroken ? "broken" : "holds")}</Badge>{" "}
              <ScopeBadges scope={pin} />
            </span>
            <span>{agent && <ActorLink {...agent} />}</span>
            <span>{t.rich("lastRun", { time: () => <Time value={pin.lastRunAt} /> })}</span>
            {isBroken && (
              <span>
                <TextLink href="/health?type=pin_broken">{t("seeFinding")}</TextLink>
              </span>
            )}
          </Meta>
        </div>
        <RemovePin {...pin} />
      </div>
      <Facts>
        {RULES.map((rule) => (
          <Fact key={rule} label={t(rule)}>
            {pin[rule].length > 0 &&
              pin[rule].map(({ id, text }) => (
                <span key={id} className="flex items-baseline gap-1.5">
                  {pin.brokenBy.includes(id) ? (
                    <X
                      role="img"
                      aria-label={t("broken")}
                      className="size-4 shrink-0 translate-y-0.5 text-bad"
                    />
                  ) : (
                    <Check aria-hidden className="size-4 shrink-0 translate-y-0.5 text-muted" />
                  )}
                  <RowLink href={hrefs.memory(id)}>{text}</RowLink>
                </span>
              ))}
          </Fact>
        ))}
      </Facts>
    </li>
  );
}
