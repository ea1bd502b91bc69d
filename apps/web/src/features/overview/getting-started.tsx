"use client";

import { Sparkles } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card, Columns } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { PageHeader } from "@/components/ui/page-header";
import { Empty } from "@/components/ui/states";
import { useFirstCalls } from "@/features/agents/first-calls";
import { NewAgentDialog } from "@/features/agents/new-key-dialogs";
import { useDemo } from "@/features/demo/use-demo";
import { useWorkspace } from "@/features/shell/workspace";

export function GettingStarted(): ReactNode {
  const t = useTranslations();
  const { may } = useWorkspace();
  const demo = useDemo();
  const calls = useFirstCalls();
  const demoCard = (
    <Card title={t("demo.offer")}>
      <p className="mb-4 text-muted">{t("demo.offerHint")}</p>
      <Button icon={Sparkles} busy={demo.isOpening} onClick={demo.open}>
        {t("shell.openDemo")}
      </Button>
    </Card>
  );
  return (
    <>
      <PageHeader title={t("start.title")}>{t("start.intro")}</PageHeader>
      <Columns aside={demoCard}>
        {may.write ? (
          <Card title={t("start.connect")}>
            <ol className="grid grid-cols-1 gap-6">
              <Step number={1} title={t("start.create")} hint={t("start.createHint")}>
                <NewAgentDialog />
              </Step>
              <Step number={2} title={t("start.write")} hint={t("start.writeHint")}>
                <CodeBlock label={t("start.write")}>{calls.write}</CodeBlock>
              </Step>
              <Step number={3} title={t("start.recall")} hint={t("start.recallHint")}>
                <CodeBlock label={t("start.recall")}>{calls.recall}</CodeBlock>
              </Step>
            </ol>
          </Card>
        ) : (
          <Card flush>
            <Empty title={t("start.nothingShared")}>{t("start.nothingSharedHint")}</Empty>
          </Card>
        )}
      </Columns>
    </>
  );
}

function Step({
  number,
  title,
  hint,
  children,
}: {
  number: number;
  title: string;
  hint: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="flex gap-3">
      <span
        aria-hidden
        className="grid size-6 shrink-0 place-items-center rounded-full bg-accent/10 font-semibold text-accent text-xs"
      >
        {number}
      </span>
      <div className="min-w-0 flex-1">
        <h3 className="font-medium">{title}</h3>
        <p className="mt-0.5 mb-2.5 text-muted">{hint}</p>
        {children}
      </div>
    </li>
  );
}
