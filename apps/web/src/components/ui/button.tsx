"use client";

import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import Link from "next/link";
import { type ComponentProps, type ReactNode, useId } from "react";
import { useShortcuts } from "@/lib/use-shortcuts";

const VARIANTS = {
  primary: "border-transparent bg-accent text-on-accent hover:brightness-90",
  plain: "border-edge bg-surface hover:bg-raised",
  quiet: "border-transparent text-muted hover:bg-raised hover:text-ink",
  danger: "border-bad/40 bg-surface text-bad hover:bg-bad/10",
};

interface Look {
  variant?: keyof typeof VARIANTS;
  small?: boolean;
  icon?: LucideIcon;
}

function classesOf({ variant = "plain", small }: Look, className?: string): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md border font-medium transition-colors disabled:opacity-50",
    small ? "h-7 px-2 text-[13px]" : "h-8.5 px-3",
    VARIANTS[variant],
    className,
  );
}

type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean; shortcut?: string };

export function Button({
  variant,
  small,
  icon,
  busy,
  shortcut,
  className,
  children,
  ...props
}: ButtonProps): ReactNode {
  const Icon = busy ? LoaderCircle : icon;
  const id = useId();
  return (
    <button
      id={id}
      type="button"
      aria-keyshortcuts={shortcut}
      {...props}
      disabled={props.disabled || busy}
      className={classesOf({ variant, small }, className)}
    >
      {Icon && <Icon aria-hidden className={clsx("size-4", busy && "animate-spin")} />}
      {children}
      {shortcut && <Shortcut letter={shortcut} buttonId={id} />}
    </button>
  );
}

export function LinkButton({
  variant,
  small,
  icon: Icon,
  className,
  children,
  ...props
}: ComponentProps<typeof Link> & Look): ReactNode {
  return (
    <Link {...props} className={classesOf({ variant, small }, className)}>
      {Icon && <Icon aria-hidden className="size-4" />}
      {children}
    </Link>
  );
}

/** The key presses the button itself, so it does nothing while that is disabled or not yet shown. */
function Shortcut({ letter, buttonId }: { letter: string; buttonId: string }): ReactNode {
  useShortcuts({ [letter]: () => document.getElementById(buttonId)?.click() });
  return <Key>{letter}</Key>;
}

export function Key({ children }: { children: string }): ReactNode {
  return (
    <kbd
      aria-hidden
      className="rounded border border-current/30 px-1 font-mono text-[11px] leading-4 uppercase max-md:hidden"
    >
      {children}
    </kbd>
  );
}
