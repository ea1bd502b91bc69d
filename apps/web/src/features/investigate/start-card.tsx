"use client";

import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { ClipboardPaste, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { parseAsString, useQueryStates } from "nuqs";
import { type ReactNode, useState } from "react";
import { hrefs, RowLink } from "@/components/links";
import { Button } from "@/components/ui/button";
import { Card, Subheading } from "@/components/ui/card";
import { TextArea } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { useIsDemo } from "@/features/demo/use-demo";
import { useServerText } from "@/i18n/use-server-text";
import { useTRPC } from "@/lib/trpc";
import { MAX_ANSWER } from "./entry-points";
import { investigationHref } from "./types";

const ORIGINS = { memory: parseAsString, session: parseAsString, trace: parseAsString };
type Origin = keyof typeof ORIGINS;

export function StartCard(): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const isDemo = useIsDemo();
  const [answer, setAnswer] = useState("");
  const [origins, setOrigins] = useQueryStates(ORIGINS);
  const origin = (["memory", "trace", "session"] as const).find((name) => origins[name]);
  const start = useMutation(useTRPC().investigations.start.mutationOptions());

  async function submit(): Promise<void> {
    const { id } = await start.mutateAsync({ answer, ...(origin && { [`${origin}Id`]: origins[origin] }) });
    router.push(investigationHref(id));
  }
  const example = isDemo && !origin && (
    <Button icon={ClipboardPaste} onClick={() => setAnswer(t("demo.wrongAnswer"))}>
      {t("demo.paste")}
    </Button>
  );
  return (
    <Card>
      <Form submitLabel={t("pages.investigate")} onSubmit={submit} secondary={example || <span />}>
        {origin && (
          <StartingPoint origin={origin} id={origins[origin] ?? ""} onClear={() => setOrigins(null)} />
        )}
        {example && <Notice>{t("demo.story", { answer: t("demo.wrongAnswer") })}</Notice>}
        <TextArea
          label={t(origin ? "investigate.start.optionalAnswer" : "investigate.start.answer")}
          hint={t(`investigate.start.hint.${origin ?? "none"}`)}
          placeholder={t("investigate.start.placeholder")}
          required={!origin}
          maxLength={MAX_ANSWER}
          rows={origin ? 2 : 4}
          value={answer}
          onChange={(event) => setAnswer(event.target.value)}
        />
      </Form>
    </Card>
  );
}

function StartingPoint({ origin, id, onClear }: { origin: Origin; id: string; onClear(): void }): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const trpc = useTRPC();
  const asked = (name: Origin): { id: string } | typeof skipToken => (name === origin ? { id } : skipToken);
  const memory = useQuery(trpc.memories.inspect.queryOptions(asked("memory")));
  const session = useQuery(trpc.sessions.get.queryOptions(asked("session")));
  const trace = useQuery(trpc.traces.get.queryOptions(asked("trace")));
  const { error, isPending } = { memory, session, trace }[origin];
  const name = memory.data?.memory.text || session.data?.title || trace.data?.query;
  return (
    <div className="flex items-start justify-between gap-3 rounded-md bg-canvas p-3">
      <div className="min-w-0">
        <Subheading>{t(`investigate.start.from.${origin}`)}</Subheading>
        {error ? (
          <Notice tone="bad">{say(error.message)}</Notice>
        ) : (
          <RowLink href={hrefs[origin](id)}>
            {name || t(isPending ? "common.loading" : `pages.${origin}`)}
          </RowLink>
        )}
      </div>
      <Button small variant="quiet" icon={X} aria-label={t("investigate.start.clear")} onClick={onClear} />
    </div>
  );
}
