import { titled } from "@/lib/titled";

export { MemoryScreen as default } from "@/features/memories/memory-screen";

export const generateMetadata = titled("memory");
