import Image from "next/image";
import Link from "next/link";
import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <Link href="/" className="flex items-center gap-2 font-semibold text-[15px] tracking-tight">
      <Image src="/icon.svg" alt="" width={24} height={24} unoptimized />
      Memwarden
    </Link>
  );
}
