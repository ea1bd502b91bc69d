import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import { headers } from "next/headers";
import { getLocale, getMessages } from "next-intl/server";
import type { ReactNode } from "react";
import { Providers } from "@/features/shell/providers";
import { LANGUAGES } from "@/i18n/locales";
import "./globals.css";

export const metadata: Metadata = { title: { default: "Memwarden", template: "%s · Memwarden" } };

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const locale = await getLocale();
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  return (
    <html
      lang={LANGUAGES[locale].tag}
      className={`${GeistSans.variable} ${GeistMono.variable}`}
      suppressHydrationWarning
    >
      <body>
        <Providers locale={locale} nonce={nonce} messages={await getMessages()}>
          {children}
        </Providers>
      </body>
    </html>
  );
}
