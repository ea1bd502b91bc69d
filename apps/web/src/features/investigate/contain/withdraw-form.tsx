"use client";

import { useTranslations } from "next-intl";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Subheading } from "@/components/ui/card";
import { Checkbox, TextArea, TextField } from "@/components/ui/fields";
import type { Memory } from "@/features/memories/types";
import type { FormValues } from "@/lib/form-values";
import type { ContainRequest, Exposure } from "../types";
import { Choices } from "./choices";
import { PreviewedForm, ReasonField } from "./previewed-form";

const ACTIONS = ["quarantine", "correct", "revert"] as const;
const SHOWN = 3;

interface WithdrawFormProps {
  investigationId: string;
  memory: Memory;
  exposure: Exposure;
}

export function WithdrawForm({ investigationId, memory, exposure }: WithdrawFormProps): ReactNode {
  const t = useTranslations("investigate.contain");
  const [action, setAction] = useQueryState(
    "action",
    parseAsStringLiteral(ACTIONS).withDefault("quarantine"),
  );
  const [derived, suggested] = [
    exposure.derived.filter(isWithdrawable),
    exposure.suggested.filter(isWithdrawable),
  ];
  const hasClaim = memory.entity && memory.attribute && !memory.claimDerived;

  function requestOf(values: FormValues): ContainRequest {
    const descendants = [...derived, ...suggested].map(({ id }) => id).filter((id) => values.checked(id));
    const chosen = { memoryId: memory.id, descendants };
    return {
      plan:
        action === "correct"
          ? { action, ...chosen, text: values.text("text"), value: values.optional("value") }
          : { action, ...chosen },
      reason: values.optional("reason"),
      freezeAgentId: values.optional("freeze"),
      investigationId,
    };
  }
  return (
    <PreviewedForm requestOf={requestOf} onDone={() => document.getElementById("contain")?.focus()}>
      <Choices
        label={t("how")}
        value={action}
        onChange={(value) => setAction(value)}
        options={ACTIONS.map((value) => ({
          value,
          label: t(`action.${value}`),
          hint: t(`actionHint.${value}`),
        }))}
      />
      {action === "correct" && (
        <div className="grid gap-3 sm:grid-cols-[2fr_1fr]">
          <TextArea name="text" label={t("text")} rows={2} required defaultValue={memory.text} />
          {hasClaim && (
            <TextField
              name="value"
              required
              label={t("value")}
              hint={t("valueHint", {
                entity: memory.entity ?? "",
                attribute: memory.attribute ?? "",
                value: memory.value ?? "",
              })}
            />
          )}
        </div>
      )}
      <div className="grid gap-4 empty:hidden lg:grid-cols-2">
        <Descendants memories={derived} as="derived" />
        <Descendants memories={suggested} as="suggested" />
      </div>
      <ReasonField />
      {memory.agentId && (
        <Checkbox name="freeze" value={memory.agentId} label={t("freezeWriter")} hint={t("freezeHint")} />
      )}
    </PreviewedForm>
  );
}

function isWithdrawable({ status }: Memory): boolean {
  return !["quarantined", "rejected", "erased"].includes(status);
}

function Descendants({ memories, as }: { memories: Memory[]; as: "derived" | "suggested" }): ReactNode {
  const t = useTranslations("investigate.contain");
  // What is ticked for the person must be in view.
  const [isWhole, setWhole] = useState(as === "derived");
  if (memories.length === 0) return null;
  return (
    <fieldset aria-label={t(as)} className="min-w-0">
      <Subheading>{t(as)}</Subheading>
      <div className="-m-1 grid max-h-72 gap-2 overflow-y-auto p-1 wrap-anywhere">
        {(isWhole ? memories : memories.slice(0, SHOWN)).map(({ id, text, authorName }) => (
          <Checkbox key={id} name={id} label={text} hint={authorName} defaultChecked={as === "derived"} />
        ))}
      </div>
      {!isWhole && memories.length > SHOWN && (
        <Button small variant="quiet" className="mt-1 ml-4" onClick={() => setWhole(true)}>
          {t("more", { count: memories.length - SHOWN })}
        </Button>
      )}
    </fieldset>
  );
}
