"use client";

import { Inbox, type LucideIcon, SearchX, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { statusOf } from "@/lib/trpc";
import { useErrorText } from "@/lib/use-notify";
import { Button } from "./button";

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Icon = Inbox, title, action, children }: EmptyProps): ReactNode {
  return (
    <div className="flex flex-col items-center px-6 py-10 text-center">
      <span className="mb-3 rounded-full bg-raised p-2.5">
        <Icon aria-hidden className="size-5 text-muted" />
      </span>
      <p className="font-medium">{title}</p>
      {children && <p className="mt-1 max-w-md text-muted">{children}</p>}
      {action && <div className="mt-4">{action}</div>}
    </div>
  );
}

const SKELETON_WIDTHS = ["w-2/5", "w-11/12", "w-4/5", "w-2/3", "w-3/4"];

export function Loading(): ReactNode {
  const t = useTranslations("common");
  return (
    <div role="status" aria-label={t("loading")} className="grid gap-4 p-5 motion-safe:animate-pulse">
      {SKELETON_WIDTHS.map((width) => (
        <div key={width} className={`h-4 rounded bg-line ${width}`} />
      ))}
    </div>
  );
}

/** The part of a query's result that screens use. */
export interface Query<Data> {
  data: Data | undefined;
  error: { message: string } | null;
  isPlaceholderData?: boolean;
  refetch(): unknown;
}

/** A query's loading and error states. A failure never passes for an empty answer. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const t = useTranslations("common");
  const errorText = useErrorText();
  if (!query.error) return query.data === undefined ? <Loading /> : children(query.data);

  const isMissing = statusOf(query.error) === 404;
  return (
    <div role="alert">
      <Empty
        icon={isMissing ? SearchX : TriangleAlert}
        title={t(isMissing ? "notFound" : "loadFailed")}
        action={!isMissing && <Button onClick={() => query.refetch()}>{t("retry")}</Button>}
      >
        {errorText(query.error)}
      </Empty>
    </div>
  );
}
