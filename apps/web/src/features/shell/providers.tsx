"use client";

import { type Locale, type Messages, NextIntlClientProvider } from "next-intl";
import { ThemeProvider } from "next-themes";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { CSSProperties, ReactNode } from "react";
import { Toaster } from "sonner";
import { ValidationMessages } from "@/i18n/validation-messages";

const TOAST_COLORS = {
  "--normal-bg": "var(--color-surface)",
  "--normal-text": "var(--color-ink)",
  "--normal-border": "var(--color-edge)",
} as CSSProperties;

export function Providers({
  locale,
  messages,
  nonce,
  children,
}: {
  locale: Locale;
  messages: Messages;
  nonce: string | undefined;
  children: ReactNode;
}): ReactNode {
  // Dates are only ever drawn in the browser, so this is the reader's zone.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <NextIntlClientProvider {...{ locale, messages, timeZone }}>
      <ThemeProvider attribute="class" nonce={nonce} disableTransitionOnChange>
        <NuqsAdapter>{children}</NuqsAdapter>
        <ValidationMessages />
        <Toaster
          containerAriaLabel={messages.common.notifications}
          position="bottom-center"
          style={TOAST_COLORS}
        />
      </ThemeProvider>
    </NextIntlClientProvider>
  );
}
