"use client";

import { useMutation } from "@tanstack/react-query";
import { Check } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReasonBadge, ScopeBadges } from "@/components/badges";
import { hrefs, StoreLink } from "@/components/links";
import { Badges } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Subheading } from "@/components/ui/card";
import { Meta } from "@/components/ui/meta";
import { Time } from "@/components/ui/time";
import { Provenance } from "@/features/memories/provenance";
import type { Memory } from "@/features/memories/types";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useNotify } from "@/lib/use-notify";

export function Conflict({ finding }: { finding: Outputs["team"]["findings"]["items"][number] }): ReactNode {
  const t = useTranslations("health");
  const notify = useNotify();
  const confirm = useMutation(useTRPC().memories.confirm.mutationOptions(notify(t("settled"))));
  const { memory: held, counterpart: served } = finding;
  if (!held || !served) return null;

  const side = (memory: Memory, heading: string): ReactNode => (
    <section aria-label={heading} className="flex flex-col items-start gap-1.5 rounded-md bg-canvas p-3">
      <Subheading>{heading}</Subheading>
      <Link
        href={hrefs.memory(memory.id)}
        className="prose-text -mt-2 text-[15px] hover:text-accent hover:underline"
      >
        {memory.text}
      </Link>
      <Provenance memory={memory} />
      {finding.mayDecide && (
        <span className="mt-auto pt-2">
          <Button icon={Check} disabled={confirm.isPending} onClick={() => confirm.mutate({ id: memory.id })}>
            {t("keep")}
          </Button>
        </span>
      )}
    </section>
  );
  return (
    <article className="grid grid-cols-1 gap-3">
      <header className="flex flex-wrap items-center gap-2">
        <ReasonBadge code="conflict" />
        <h2 className="mr-auto font-medium wrap-anywhere">
          {t("conflict", { entity: served.entity ?? "", attribute: served.attribute ?? "" })}
        </h2>
        <Badges>
          <ScopeBadges scope={served} />
        </Badges>
        <Meta>
          <span>
            <StoreLink id={served.storeId} />
          </span>
          <Time value={finding.createdAt} />
        </Meta>
      </header>
      <div className="grid gap-3 md:grid-cols-2">
        {side(served, t("served"))}
        {side(held, t("held"))}
      </div>
    </article>
  );
}
