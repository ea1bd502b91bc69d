"use client";

import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { useFormatter, useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useState } from "react";
import { SelectField, TextField } from "@/components/ui/fields";
import { useServerText } from "@/i18n/use-server-text";
import { useTRPC } from "@/lib/trpc";

const OFFERED = 50;

/** A menu that starts with nothing chosen, since no default is safe to withdraw. */
export function PickField({ options, ...field }: ComponentProps<typeof SelectField>): ReactNode {
  const t = useTranslations("investigate.wider");
  return <SelectField required options={[{ value: "", label: t("choose") }, ...options]} {...field} />;
}

export function KeyField({ agentId }: { agentId: string }): ReactNode {
  const t = useTranslations("investigate.wider");
  const say = useServerText();
  const { data, error } = useQuery(
    useTRPC().agents.inspect.queryOptions(agentId ? { id: agentId } : skipToken),
  );
  const options = (data?.keys ?? []).map(({ id, tool, hint }) => ({
    value: id,
    label: [tool, hint].filter(Boolean).join(" · "),
  }));
  return (
    <PickField name="key" label={t("key")} hint={error ? say(error.message) : undefined} options={options} />
  );
}

export function SessionField({ agentId }: { agentId: string }): ReactNode {
  const t = useTranslations("investigate.wider");
  const say = useServerText();
  const [search, setSearch] = useState("");
  const { data, error } = useQuery(
    useTRPC().sessions.browse.queryOptions(agentId ? { agentId, search, pageSize: OFFERED } : skipToken, {
      placeholderData: keepPreviousData,
    }),
  );
  const options = (data?.items ?? []).map(({ id, name, title }) => ({
    value: id,
    label: title === name ? name : `${title} · ${name}`,
  }));
  return (
    <>
      <TextField
        type="search"
        label={t("searchSessions")}
        maxLength={200}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <PickField
        name="session"
        label={t("session")}
        hint={error ? say(error.message) : undefined}
        options={options}
      />
    </>
  );
}

export function DreamField(): ReactNode {
  const t = useTranslations("investigate.wider");
  const say = useServerText();
  const format = useFormatter();
  const { data, error } = useQuery(useTRPC().dreams.browse.queryOptions({ pageSize: OFFERED }));
  const options = (data?.items ?? []).map(({ id, createdAt }) => ({
    value: id,
    label: format.dateTime(new Date(createdAt), { dateStyle: "medium", timeStyle: "short" }),
  }));
  return (
    <PickField
      name="dream"
      label={t("dream")}
      hint={error ? say(error.message) : undefined}
      options={options}
    />
  );
}

export function ImportField(): ReactNode {
  const t = useTranslations("pages");
  const say = useServerText();
  const format = useFormatter();
  const { data, error } = useQuery(useTRPC().imports.browse.queryOptions({ pageSize: OFFERED }));
  const options = (data?.items ?? []).map(({ id, source, createdAt }) => ({
    value: id,
    label: `${source} · ${format.dateTime(new Date(createdAt), { dateStyle: "medium", timeStyle: "short" })}`,
  }));
  return (
    <PickField
      name="import"
      label={t("import")}
      hint={error ? say(error.message) : undefined}
      options={options}
    />
  );
}
