"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Loaded } from "@/components/ui/states";
import { PinDialog } from "@/features/investigate/pins/pin-dialog";
import { useTRPCClient } from "@/lib/trpc";
import { BeforeAndAfter } from "./before-and-after";

export function ReplayCard({ traceId }: { traceId: string }): ReactNode {
  const t = useTranslations("traces.replay");
  const client = useTRPCClient();
  // It is a POST, but it changes nothing, so it is kept fresh like any other read.
  const query = useQuery({
    queryKey: ["replay", traceId],
    queryFn: () => client.traces.replay.mutate({ id: traceId }),
  });
  return (
    <Card title={t("title")} hint={t("hint")} actions={query.data && <PinDialog replay={query.data} />}>
      <Loaded query={query}>{(replay) => <BeforeAndAfter replay={replay} />}</Loaded>
    </Card>
  );
}
