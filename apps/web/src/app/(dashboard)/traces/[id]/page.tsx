import { titled } from "@/lib/titled";

export { TraceScreen as default } from "@/features/traces/trace-screen";

export const generateMetadata = titled("trace");
