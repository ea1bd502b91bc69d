"use client";

import { useQuery } from "@tanstack/react-query";
import { FlaskConical, Search } from "lucide-react";
import { useTranslations } from "next-intl";
import { useQueryStates } from "nuqs";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { hrefs, TextLink } from "@/components/links";
import { Button } from "@/components/ui/button";
import { Card, Columns } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { Checkbox, TextField } from "@/components/ui/fields";
import { PageHeader } from "@/components/ui/page-header";
import { Empty, Loaded } from "@/components/ui/states";
import { AgentAndScopeFields, agentAndScopeOf, NeedsAgent } from "@/features/agents/agent-and-scope";
import { OtherProjects } from "@/features/agents/other-projects";
import { FormValues, localInput } from "@/lib/form-values";
import { type Inputs, useTRPCClient } from "@/lib/trpc";
import { Pipeline } from "./pipeline";
import { MAX_QUERY_LENGTH, PLAYGROUND_PARAMS } from "./playground-params";
import { TraceItems } from "./trace-items";

export function PlaygroundScreen(): ReactNode {
  const t = useTranslations();
  const [asked, setAsked] = useQueryStates(PLAYGROUND_PARAMS);
  const [run, setRun] = useState(0);
  const { agentId, query, project, subject, asOf, turns, documents } = asked;

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const values = new FormValues(event.currentTarget);
    setAsked({
      ...agentAndScopeOf(values),
      asOf: values.time("asOf") ?? null,
      query: values.text("query"),
      turns: values.checked("turns"),
      documents: values.checked("documents"),
    });
    setRun(run + 1);
  }
  return (
    <>
      <PageHeader title={t("pages.playground")}>{t("playground.intro")}</PageHeader>
      <NeedsAgent>
        <Card>
          <form onSubmit={submit} className="grid gap-3">
            <div className="grid gap-3 sm:grid-cols-3">
              <div className="sm:col-span-2">
                <TextField
                  name="query"
                  label={t("traces.query")}
                  placeholder={t("playground.example")}
                  defaultValue={query ?? ""}
                  maxLength={MAX_QUERY_LENGTH}
                  required
                />
              </div>
              <TextField
                name="asOf"
                type="datetime-local"
                label={t("playground.asOf")}
                defaultValue={localInput(asOf)}
              />
            </div>
            <AgentAndScopeFields label={t("playground.as")} defaults={asked} />
            <div className="flex items-center justify-between gap-3">
              <div className="flex flex-wrap gap-x-6 gap-y-2">
                <Checkbox name="documents" label={t("playground.documents")} defaultChecked={documents} />
                <Checkbox name="turns" label={t("playground.turns")} defaultChecked={turns} />
              </div>
              <Button type="submit" variant="primary" icon={Search}>
                {t("playground.run")}
              </Button>
            </div>
          </form>
        </Card>
        {query && !project && <OtherProjects onChoose={(project) => setAsked({ project })} />}
        {agentId && query ? (
          <Result
            run={run}
            request={{
              agentId,
              query,
              project: project ?? undefined,
              subject: subject ?? undefined,
              asOf: asOf?.toISOString(),
              sources: [
                "memories",
                ...(turns ? (["turns", "logs"] as const) : []),
                ...(documents ? (["documents"] as const) : []),
              ],
            }}
          />
        ) : (
          <Empty icon={FlaskConical} title={t("playground.empty")}>
            {t("playground.emptyHint")}
          </Empty>
        )}
      </NeedsAgent>
    </>
  );
}

function Result({ request, run }: { request: Inputs["recall"]["preview"]; run: number }): ReactNode {
  const t = useTranslations("playground");
  const client = useTRPCClient();
  // Each run stores a trace, so it repeats only when asked to.
  const result = useQuery({
    queryKey: ["playground", request, run],
    staleTime: "static",
    gcTime: 0,
    queryFn: async () => {
      const { traceId, text } = await client.recall.preview.mutate(request);
      return { text, trace: await client.traces.get.query({ id: traceId }) };
    },
  });
  return (
    <Loaded query={result}>
      {({ text, trace }) => (
        <Columns aside={<Pipeline trace={trace} />}>
          <TraceItems trace={trace} />
          {text && (
            <Card
              title={t("prompt")}
              hint={t("promptHint", { count: trace.tokens })}
              actions={<TextLink href={hrefs.trace(trace.id)}>{t("permalink")}</TextLink>}
            >
              <CodeBlock label={t("prompt")}>{text}</CodeBlock>
            </Card>
          )}
        </Columns>
      )}
    </Loaded>
  );
}
