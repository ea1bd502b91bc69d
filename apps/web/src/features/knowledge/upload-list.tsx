import { LoaderCircle, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs, TextLink } from "@/components/links";
import { Badge, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Progress } from "@/components/ui/progress";
import { useServerText } from "@/i18n/use-server-text";
import type { AddedFile } from "./types";
import { useFileSize } from "./use-file-size";
import type { Upload } from "./use-uploads";

const TONES: Record<AddedFile["outcome"], Tone> = {
  stored: "good",
  pending: "info",
  unchanged: "neutral",
  failed: "bad",
};

export function UploadList({ uploads, onDrop }: { uploads: Upload[]; onDrop?(file: File): void }): ReactNode {
  const t = useTranslations("knowledge.upload");
  const say = useServerText();
  const sizeOf = useFileSize();
  if (uploads.length === 0) return null;
  const done = uploads.filter((upload) => upload.result).length;
  const failed = uploads.filter((upload) => upload.result?.outcome === "failed").length;
  const isBusy = uploads.some((upload) => upload.isSending);
  return (
    <div className="grid grid-cols-1 gap-2">
      {isBusy ? (
        <Progress
          label={t("progress", { done: done + 1, total: uploads.length })}
          done={done}
          total={uploads.length}
        />
      ) : (
        <p role="status" className="font-medium text-[13px]">
          {done === uploads.length
            ? t("finished", { read: done - failed, failed })
            : t("chosen", { count: uploads.length })}
        </p>
      )}
      <ul aria-label={t("files")} className="divide-y rounded-lg border">
        {uploads.map(({ file, isSending, result }) => (
          <li key={file.name} className="grid grid-cols-1 gap-0.5 px-3 py-2">
            <div className="flex min-h-7 items-center gap-2">
              <span className="min-w-0 flex-1 wrap-anywhere">
                {result?.id ? (
                  <TextLink href={hrefs.document(result.id, { version: result.versionId })}>
                    {file.name}
                  </TextLink>
                ) : (
                  file.name
                )}
              </span>
              <span className="shrink-0 text-[13px] text-muted">{sizeOf(file.size)}</span>
              {isSending && <LoaderCircle aria-hidden className="size-4 animate-spin text-muted" />}
              {result && <Badge tone={TONES[result.outcome]}>{t(`outcome.${result.outcome}`)}</Badge>}
              {!result && !isBusy && onDrop && (
                <Button
                  small
                  variant="quiet"
                  icon={X}
                  aria-label={t("leaveOut", { name: file.name })}
                  onClick={() => onDrop(file)}
                />
              )}
            </div>
            {result?.chunks && result.outcome !== "unchanged" && (
              <p className="text-[13px] text-muted">{t("chunks", result.chunks)}</p>
            )}
            {result?.reasons.map(({ code, message }) => (
              <p
                key={code}
                className={`text-[13px] wrap-anywhere ${result.outcome === "failed" ? "text-bad" : code === "needs_approval" ? "text-muted" : "text-warn"}`}
              >
                {say(message)}
              </p>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
