"use client";

import { useMutation } from "@tanstack/react-query";
import { Forward } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs } from "@/components/links";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { SelectField } from "@/components/ui/fields";
import { useWorkspace } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import type { Session } from "./summary-card";

export function HandOverDialog({ session }: { session: Session }): ReactNode {
  const t = useTranslations("sessions");
  const router = useRouter();
  const { agents, may } = useWorkspace();
  const handover = useMutation(
    useTRPC().sessions.handOver.mutationOptions({ onSuccess: ({ id }) => router.push(hrefs.session(id)) }),
  );
  const others = agents.filter((agent) => agent.id !== session.agentId);
  if (!may.write || others.length === 0 || session.handedOverAt) return null;
  return (
    <FormDialog
      trigger={<Button icon={Forward}>{t("handOver")}</Button>}
      title={t("handOverTitle")}
      description={t("handOverHint")}
      submitLabel={t("handOver")}
      onSubmit={(values) => handover.mutateAsync({ id: session.id, agentId: values.text("agentId") })}
    >
      <SelectField
        name="agentId"
        label={t("handOverTo")}
        options={others.map(({ id, name }) => ({ value: id, label: name }))}
      />
    </FormDialog>
  );
}
