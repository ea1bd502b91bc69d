"use client";

import { Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { Dialog } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { Key } from "@/components/ui/button";
import { Finder } from "./finder";

/** The button that opens the command palette, as Ctrl+K and ⌘K do. */
export function Palette({ onNavigate }: { onNavigate(): void }): ReactNode {
  const t = useTranslations("palette");
  const router = useRouter();
  const [isOpen, setOpen] = useState(false);
  const [keys, setKeys] = useState("Ctrl K");
  useEffect(() => {
    if (/Mac|iPad/.test(navigator.userAgent)) setKeys("⌘K");
    function onKeyDown(event: KeyboardEvent): void {
      if (
        !(event.ctrlKey || event.metaKey) ||
        event.altKey ||
        event.shiftKey ||
        event.key.toLowerCase() !== "k"
      )
        return;
      event.preventDefault();
      // Another dialog may hold typing, or a key that is shown once, and leaving the page would lose it.
      const isCovered = document.querySelector('[role="dialog"]') !== null;
      if (!event.repeat) setOpen(!isCovered);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);

  function open(href: string): void {
    setOpen(false);
    onNavigate();
    router.push(href);
  }
  return (
    <Dialog.Root open={isOpen} onOpenChange={setOpen}>
      <Dialog.Trigger
        aria-keyshortcuts="Control+K Meta+K"
        className="flex h-8.5 items-center gap-2 rounded-md px-2.5 text-muted hover:bg-raised hover:text-ink md:w-full md:border"
      >
        <Search aria-hidden className="size-4" />
        <span className="mr-auto max-md:sr-only">{t("open")}</span>
        <Key>{keys}</Key>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 flex items-start justify-center bg-black/50 p-2 md:pt-[12vh]">
          <Dialog.Content
            aria-describedby={undefined}
            className="relative w-full max-w-2xl overflow-hidden rounded-xl border bg-surface shadow-xl outline-none"
          >
            <Dialog.Title className="sr-only">{t("open")}</Dialog.Title>
            <Finder onOpen={open} />
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
