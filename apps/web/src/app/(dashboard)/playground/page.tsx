import { titled } from "@/lib/titled";

export { PlaygroundScreen as default } from "@/features/traces/playground-screen";

export const generateMetadata = titled("playground");
