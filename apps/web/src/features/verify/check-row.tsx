import clsx from "clsx";
import { CircleCheck, CircleMinus, CircleX } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { hrefs, TextLink } from "@/components/links";
import { code } from "@/components/ui/code";
import { useServerText } from "@/i18n/use-server-text";
import type { Outputs } from "@/lib/trpc";

export type Verification = Outputs["verify"]["runAsKey"];
type Check = Verification["checks"][number];

const MARKS = {
  passed: { icon: CircleCheck, colour: "text-good" },
  failed: { icon: CircleX, colour: "text-bad" },
  skipped: { icon: CircleMinus, colour: "text-muted" },
};

export function CheckRow({ check }: { check: Check }): ReactNode {
  const t = useTranslations("verify");
  const { icon: Icon, colour } = MARKS[check.status];
  const question = t(`questions.${check.question}`);
  const traceId = check.traceIds.at(-1);
  // A clue says where the memory is, which beats advice on making some.
  const isExplained = check.code === "none" && check.clues.length > 0;
  return (
    <li className="flex gap-2.5">
      <Icon aria-hidden className={clsx("mt-0.5 size-4 shrink-0", colour)} />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-0.5 wrap-anywhere">
        <p>
          {question} <span className={clsx("font-medium", colour)}>{t(`status.${check.status}`)}</span>
        </p>
        <Finding {...check} remedy={isExplained ? undefined : check.remedy} />
        {check.clues.map((clue) => (
          <Finding key={clue.message} {...clue} />
        ))}
      </div>
      {traceId && (
        <Link
          href={hrefs.trace(traceId)}
          prefetch={false}
          aria-label={t("traceOf", { question })}
          className="link self-start text-[13px]"
        >
          {t("trace")}
        </Link>
      )}
    </li>
  );
}

/** The server words these, with its counts, so that the page and the command agree. */
function Finding({ message, remedy, link }: Check["clues"][number]): ReactNode {
  const t = useTranslations("verify");
  const say = useServerText();
  return (
    <p className="text-[13px] text-muted">
      {say(message)}{" "}
      {say(remedy ?? "")
        .split("`")
        .map((part, index) => (
          <Fragment key={index}>{index % 2 === 1 ? code(part) : part}</Fragment>
        ))}{" "}
      {link && <TextLink href={link}>{t("open", { page: link.split(/[/?]/)[1] ?? "" })}</TextLink>}
    </p>
  );
}
