"use client";

import { useMutation } from "@tanstack/react-query";
import { Pin } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Select } from "@/components/ui/fields";
import type { Replay } from "@/features/traces/before-and-after";
import type { FormValues } from "@/lib/form-values";
import { useTRPC } from "@/lib/trpc";
import { useIsLead } from "../entry-points";

export const RULES = ["mustNotServe", "mustServe"] as const;
type Rule = (typeof RULES)[number];

interface PinDialogProps {
  replay: Replay;
  /** What a containment took out and put in, to be offered as the pin's rules. */
  expected?: Record<Rule, string[]>;
}

export function PinDialog({ replay: { trace, before, after }, expected }: PinDialogProps): ReactNode {
  const t = useTranslations("investigate.pins");
  const pin = useMutation(useTRPC().pins.create.mutationOptions());
  const items = [...before, ...after].filter(({ source }) => source === "memory");
  const memories = [...new Map(items.map((item) => [item.id, item])).values()];
  // A pin is rerun as a recall, so it would not stand for a brief or a list.
  const isRecall = trace.door === "recall" || trace.door === "playground";
  if (!useIsLead() || !isRecall || memories.length === 0) return null;

  async function submit(values: FormValues): Promise<void> {
    const under = (rule: Rule): string[] =>
      memories.map(({ id }) => id).filter((id) => values.text(id) === rule);
    const { holds } = await pin.mutateAsync({
      agentId: trace.agentId,
      query: trace.query,
      project: trace.project ?? undefined,
      subject: trace.subject ?? undefined,
      mustServe: under("mustServe"),
      mustNotServe: under("mustNotServe"),
    });
    if (holds) toast.success(t("pinned"));
    else toast.warning(t("pinnedBroken"));
  }
  const options = [{ value: "", label: t("either") }, ...RULES.map((value) => ({ value, label: t(value) }))];
  return (
    <FormDialog
      wide
      trigger={
        <Button small icon={Pin}>
          {t("pin")}
        </Button>
      }
      title={t("pinTitle", { query: trace.query })}
      description={t("pinHint", { agent: trace.agentName })}
      submitLabel={t("submit")}
      onSubmit={submit}
    >
      <ul className="divide-y rounded-md border">
        {memories.map(({ id, text }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5 px-3 py-2">
            <span className="line-clamp-3 min-w-48 flex-1 wrap-anywhere">{text}</span>
            <Select
              name={id}
              aria-label={text}
              options={options}
              defaultValue={RULES.find((rule) => expected?.[rule].includes(id))}
            />
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
