"use client";

import { Check, Columns3 } from "lucide-react";
import { useTranslations } from "next-intl";
import { DropdownMenu as Menu } from "radix-ui";
import type { ReactNode } from "react";
import { Button } from "../ui/button";

interface ColumnsMenuProps {
  columns: { id: string; header: string }[];
  shown: string[];
  onHide(ids: string[]): void;
}

export function ColumnsMenu({ columns, shown, onHide }: ColumnsMenuProps): ReactNode {
  const t = useTranslations("table");
  const toggle = (toggled: string): void =>
    onHide(columns.map(({ id }) => id).filter((id) => shown.includes(id) === (id === toggled)));
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger asChild>
        <Button variant="quiet" icon={Columns3}>
          {t("columns")}
        </Button>
      </Menu.Trigger>
      <Menu.Portal>
        <Menu.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="z-50 min-w-44 rounded-lg border bg-surface p-1 shadow-lg"
        >
          {columns.map(({ id, header }) => (
            <Menu.CheckboxItem
              key={id}
              checked={shown.includes(id)}
              disabled={shown.length === 1 && shown[0] === id}
              onCheckedChange={() => toggle(id)}
              // It stays open, for the next one.
              onSelect={(event) => event.preventDefault()}
              className="flex cursor-pointer items-center justify-between gap-4 rounded px-2 py-1.5 outline-none data-disabled:cursor-default data-highlighted:bg-raised data-disabled:text-muted"
            >
              {header}
              <Menu.ItemIndicator>
                <Check aria-hidden className="size-4 text-accent" />
              </Menu.ItemIndicator>
            </Menu.CheckboxItem>
          ))}
        </Menu.Content>
      </Menu.Portal>
    </Menu.Root>
  );
}
