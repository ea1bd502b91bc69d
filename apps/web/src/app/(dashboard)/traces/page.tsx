import { titled } from "@/lib/titled";

export { TracesScreen as default } from "@/features/traces/traces-screen";

export const generateMetadata = titled("traces");
