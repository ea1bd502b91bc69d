"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTimeZone, useTranslations } from "next-intl";
import { parseAsArrayOf, parseAsInteger, parseAsString, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { Card, Columns } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { FieldRow, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { Empty, Loaded } from "@/components/ui/states";
import { AgentAndScopeFields, agentAndScopeOf, NeedsAgent } from "@/features/agents/agent-and-scope";
import { OtherProjects } from "@/features/agents/other-projects";
import { useWorkspace } from "@/features/shell/workspace";
import type { FormValues } from "@/lib/form-values";
import { useTRPC } from "@/lib/trpc";
import { BriefCost } from "./brief-cost";
import { SetAsideRules } from "./set-aside-rules";

const PARAMS = {
  agentId: parseAsString,
  project: parseAsString,
  subject: parseAsString,
  task: parseAsString,
  files: parseAsArrayOf(parseAsString).withDefault([]),
  maxTokens: parseAsInteger.withDefault(2_000),
};

export function BriefScreen(): ReactNode {
  const t = useTranslations();
  const { agents } = useWorkspace();
  const [asked, setAsked] = useQueryStates(PARAMS);
  const { project, subject, task, files, maxTokens } = asked;
  const agentId = asked.agentId ?? agents[0]?.id ?? "";
  const request = {
    agentId,
    project: project || undefined,
    subject: subject || undefined,
    task: task ?? undefined,
    files,
    maxTokens,
    timeZone: useTimeZone(),
  };
  const preview = useQuery(
    useTRPC().recall.previewBrief.queryOptions(request, {
      enabled: agentId !== "",
      placeholderData: keepPreviousData,
    }),
  );

  function submit(values: FormValues): Promise<unknown> {
    return setAsked({
      ...agentAndScopeOf(values),
      task: values.optional("task") ?? null,
      files: values.list("files"),
      maxTokens: values.number("maxTokens"),
    });
  }
  return (
    <>
      <PageHeader title={t("pages.brief")}>{t("brief.intro")}</PageHeader>
      <NeedsAgent>
        <Card>
          <Form submitLabel={t("brief.preview")} onSubmit={submit} secondary={<span />}>
            <AgentAndScopeFields label={t("common.agent")} defaults={asked} />
            <FieldRow>
              <TextField
                name="task"
                label={t("brief.task")}
                placeholder={t("common.none")}
                defaultValue={task ?? ""}
                maxLength={500}
              />
              <TextField
                name="files"
                label={t("brief.files")}
                placeholder={t("memory.anchorsHint")}
                defaultValue={files.join(", ")}
              />
              <TextField
                name="maxTokens"
                label={t("brief.budget")}
                type="number"
                min={1}
                max={200_000}
                defaultValue={maxTokens}
              />
            </FieldRow>
          </Form>
        </Card>
        {!project && <OtherProjects onChoose={(project) => setAsked({ project })} />}
        <Loaded query={preview}>
          {(brief) => (
            <Columns aside={<BriefCost brief={brief} />}>
              <SetAsideRules rules={brief.setAside} />
              <Card title={t("brief.text")} hint={t("brief.textHint")}>
                {brief.text ? (
                  <CodeBlock label={t("brief.text")}>{brief.text}</CodeBlock>
                ) : (
                  <Empty title={t("brief.empty")}>{t("brief.emptyHint")}</Empty>
                )}
              </Card>
            </Columns>
          )}
        </Loaded>
      </NeedsAgent>
    </>
  );
}
