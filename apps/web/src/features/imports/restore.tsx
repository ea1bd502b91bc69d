"use client";

import { recordsIn } from "@memwarden/formats/imports/batches";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { hrefs, TextLink } from "@/components/links";
import { Card } from "@/components/ui/card";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { Loaded } from "@/components/ui/states";
import { useWorkspace } from "@/features/shell/workspace";
import { useServerText } from "@/i18n/use-server-text";
import { type Restored, tryRestore } from "@/lib/archive";
import { ImportForm } from "./import-form";
import type { Chosen } from "./read-chosen";

/** Our own export: restored whole where that is allowed, and imported like any other files where it is not. */
export function RestoreOrImport({ chosen }: { chosen: Chosen }): ReactNode {
  const t = useTranslations("imports.restore");
  const say = useServerText();
  const { teamId } = useWorkspace();
  const restore = useMutation({
    mutationFn: async () => {
      const answer = await tryRestore(teamId, chosen.files);
      if ("refused" in answer) throw new Error(answer.refused);
      return answer;
    },
  });
  const trial = useQuery({
    queryKey: ["restore", useId()],
    queryFn: () => tryRestore(teamId, chosen.files, { dryRun: true }),
    staleTime: "static",
    retry: false,
    gcTime: 0,
  });
  if (restore.data) return <Result restored={restore.data} chosen={chosen} />;
  return (
    <Loaded query={trial}>
      {(answer) =>
        "refused" in answer ? (
          <>
            <Notice>
              {t("refused")} {say(answer.refused)}
            </Notice>
            <ImportForm chosen={chosen} />
          </>
        ) : answer.isRepeat ? (
          <Result restored={answer} chosen={chosen} />
        ) : (
          <Card title={t("title")} hint={t("hint")}>
            <Form submitLabel={t("submit")} onSubmit={() => restore.mutateAsync()} secondary={<span />}>
              <p>{t("counts", answer.counts)}</p>
              {answer.notes.map((note) => (
                <Notice key={note}>{say(note)}</Notice>
              ))}
              {restore.isPending && <Progress label={t("progress")} />}
            </Form>
          </Card>
        )
      }
    </Loaded>
  );
}

function Result({
  restored: { isRepeat, counts, agents, edits },
  chosen,
}: {
  restored: Restored;
  chosen: Chosen;
}): ReactNode {
  const t = useTranslations("imports.restore");
  return (
    <>
      <Notice tone="good">{isRepeat ? t("repeat") : `${t("done")} ${t("counts", counts)}`}</Notice>
      <p>
        <TextLink href="/memories">{t("open")}</TextLink>
      </p>
      {agents.length > 0 && (
        <Card title={t("keys")} hint={t("keysHint")}>
          <ul className="grid gap-1">
            {agents.map(({ id, name, ownerName }) => (
              <li key={id}>
                <TextLink href={hrefs.agent(id)}>{name}</TextLink>{" "}
                <span className="text-muted">· {ownerName}</span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {recordsIn(edits) + edits.skipped.length > 0 && (
        <>
          <Notice tone="warn">{t("edits")}</Notice>
          <ImportForm chosen={{ ...chosen, reading: edits }} />
        </>
      )}
    </>
  );
}
