import { openApiDocument } from "@memwarden/api";
import type { ReactNode } from "react";
import { ApiReferenceScreen } from "@/features/api-reference/api-reference-screen";
import { routesOf } from "@/features/api-reference/routes";
import { titled } from "@/lib/titled";

export const generateMetadata = titled("api");

export default function Page(): ReactNode {
  return <ApiReferenceScreen routes={routesOf(openApiDocument())} />;
}
