"use client";

import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { useWorkspace } from "@/features/shell/workspace";
import { openTeam } from "@/lib/team-cookie";
import { useTRPC } from "@/lib/trpc";
import { useIsDemo } from "./use-demo";

export function DemoBanner(): ReactNode {
  const t = useTranslations("demo");
  const { teams } = useWorkspace();
  const ownTeamId = teams.find((team) => !team.isDemo)?.id ?? "";
  const deletion = useMutation(
    useTRPC().team.deleteDemo.mutationOptions({ onSuccess: () => openTeam(ownTeamId) }),
  );
  if (!useIsDemo()) return null;
  return (
    <aside
      aria-label={t("title")}
      className="flex flex-wrap items-center gap-x-2 border-b bg-info/10 px-4 py-1 text-[13px] md:px-7"
    >
      <p className="mr-auto text-info max-md:w-full">
        {t("banner")}{" "}
        <Link href="/investigate" prefetch={false} className="font-medium underline underline-offset-2">
          {t("tryIt")}
        </Link>
      </p>
      <Button small variant="quiet" onClick={() => openTeam(ownTeamId)}>
        {t("leave")}
      </Button>
      <FormDialog
        danger
        trigger={
          <Button small variant="quiet">
            {t("delete")}
          </Button>
        }
        title={t("delete")}
        description={t("deleteHint")}
        submitLabel={t("delete")}
        onSubmit={() => deletion.mutateAsync()}
      />
    </aside>
  );
}
