import { titled } from "@/lib/titled";

export { MemoriesScreen as default } from "@/features/memories/memories-screen";

export const generateMetadata = titled("memories");
