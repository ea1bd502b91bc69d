"use client";

import { Check, ChevronsUpDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTheme } from "next-themes";
import { DropdownMenu as Menu } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import type { Option } from "@/components/ui/fields";
import { useDemo } from "@/features/demo/use-demo";
import { useLanguage } from "@/i18n/use-language";
import { useTerm } from "@/i18n/use-term";
import { signOut } from "@/lib/auth-client";
import { openTeam } from "@/lib/team-cookie";
import { PasswordDialog } from "./password-dialog";
import { useWorkspace } from "./workspace";

const ITEM =
  "flex cursor-pointer items-center justify-between gap-2 rounded px-2 py-1.5 outline-none data-highlighted:bg-raised";
const THEMES = ["light", "dark", "system"] as const;

export function AccountMenu(): ReactNode {
  const t = useTranslations("shell");
  const term = useTerm();
  const { person, teams, teamId } = useWorkspace();
  const { theme, setTheme } = useTheme();
  const language = useLanguage();
  const demo = useDemo();
  const trigger = useRef<HTMLButtonElement>(null);
  const [isChangingPassword, setChangingPassword] = useState(false);

  function leavePassword(): void {
    setChangingPassword(false);
    trigger.current?.focus();
  }
  return (
    <Menu.Root>
      <Menu.Trigger
        ref={trigger}
        className="flex w-full items-center gap-2 rounded-md border px-2.5 py-1.5 text-left hover:bg-raised"
      >
        <span className="sr-only">{t("account")}</span>
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium">{teams.find((team) => team.id === teamId)?.name}</span>
          <span className="block truncate text-muted text-xs">
            {person.name} · {term("role", person.role)}
          </span>
        </span>
        <ChevronsUpDown aria-hidden className="size-4 text-muted" />
      </Menu.Trigger>
      <Menu.Portal>
        <Menu.Content
          align="start"
          sideOffset={4}
          className="z-50 w-56 rounded-lg border bg-surface p-1 shadow-lg"
        >
          <Choices
            label={t("team")}
            value={teamId}
            onChange={openTeam}
            options={teams.map(({ id, name }) => ({ value: id, label: name }))}
          />
          {!teams.some((team) => team.isDemo) && (
            <Menu.Item className={ITEM} disabled={demo.isOpening} onSelect={demo.open}>
              {t("openDemo")}
            </Menu.Item>
          )}
          <Menu.Separator className="my-1 border-t" />
          <Choices
            label={t("theme")}
            value={theme}
            onChange={setTheme}
            options={THEMES.map((value) => ({ value, label: t(`themes.${value}`) }))}
          />
          <Menu.Separator className="my-1 border-t" />
          <Choices label={t("language")} {...language} />
          <Menu.Separator className="my-1 border-t" />
          <Menu.Item className={ITEM} onSelect={() => setChangingPassword(true)}>
            {t("password.change")}
          </Menu.Item>
          <Menu.Item className={ITEM} onSelect={signOut}>
            {t("signOut")}
          </Menu.Item>
        </Menu.Content>
      </Menu.Portal>
      {isChangingPassword && <PasswordDialog onClosed={leavePassword} />}
    </Menu.Root>
  );
}

interface ChoicesProps {
  label: string;
  value: string | undefined;
  options: (Option & { lang?: string })[];
  onChange(value: string): void;
}

function Choices({ label, value, options, onChange }: ChoicesProps): ReactNode {
  return (
    <Menu.RadioGroup aria-label={label} value={value} onValueChange={onChange}>
      <Menu.Label className="px-2 py-1 text-muted text-xs">{label}</Menu.Label>
      {options.map((option) => (
        <Menu.RadioItem key={option.value} value={option.value} className={ITEM}>
          <span lang={option.lang} className="truncate">
            {option.label}
          </span>
          <Menu.ItemIndicator>
            <Check aria-hidden className="size-4 text-accent" />
          </Menu.ItemIndicator>
        </Menu.RadioItem>
      ))}
    </Menu.RadioGroup>
  );
}
