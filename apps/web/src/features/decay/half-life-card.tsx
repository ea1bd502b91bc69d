"use client";

import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { parseAsString, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { SelectField, TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { useWorkspace } from "@/features/shell/workspace";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useNotify } from "@/lib/use-notify";
import { HalfLifePreview } from "./half-life-preview";

const TRIAL = { tune: parseAsString.withDefault("fact"), halfLife: parseAsString };
const DAYS = { min: 1, max: 3_650 };

/** Tries another half-life on a kind's real memories before it is saved. */
export function HalfLifeCard(): ReactNode {
  const t = useTranslations();
  const term = useTerm();
  const trpc = useTRPC();
  const notify = useNotify();
  const { kinds, may } = useWorkspace();
  const [trial, setTrial] = useQueryStates(TRIAL);
  const tunable = kinds.filter((kind) => kind.layer === "long_term");
  const kind = tunable.find((one) => one.name === trial.tune) ?? tunable[0];

  const typed = trial.halfLife ?? kind?.halfLifeDays?.toString() ?? "";
  const halfLifeDays = typed === "" ? null : Number(typed);
  const isValid = halfLifeDays === null || (halfLifeDays >= DAYS.min && halfLifeDays <= DAYS.max);
  const preview = useQuery(
    trpc.decay.previewHalfLife.queryOptions(
      { kind: kind?.name ?? "", halfLifeDays },
      { enabled: isValid, placeholderData: keepPreviousData },
    ),
  );
  const save = useMutation(trpc.team.saveKind.mutationOptions(notify(t("decay.saved"))));
  if (!kind) return null;

  return (
    <Card title={t("decay.tune")} hint={t("decay.tuneHint")}>
      <div className="mb-3 grid grid-cols-[1fr_1fr_auto] items-end gap-3">
        <SelectField
          label={t("common.kind")}
          value={kind.name}
          options={tunable.map(({ name }) => ({ value: name, label: term("kind", name) }))}
          onChange={(event) => setTrial({ tune: event.target.value, halfLife: null })}
        />
        <TextField
          label={t("kinds.halfLifeDays")}
          type="number"
          {...DAYS}
          placeholder={t("common.none")}
          value={typed}
          onChange={(event) => setTrial({ halfLife: event.target.value })}
        />
        {may.configure && (
          <Button
            variant="primary"
            busy={save.isPending}
            disabled={!isValid || halfLifeDays === kind.halfLifeDays}
            onClick={() => save.mutate({ ...kind, halfLifeDays })}
          >
            {t("common.save")}
          </Button>
        )}
      </div>
      {isValid ? (
        <Loaded query={preview}>{(data) => <HalfLifePreview kind={kind.name} preview={data} />}</Loaded>
      ) : (
        <Notice tone="warn">{t("decay.outOfRange", DAYS)}</Notice>
      )}
    </Card>
  );
}
