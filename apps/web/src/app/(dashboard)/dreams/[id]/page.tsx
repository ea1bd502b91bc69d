import { titled } from "@/lib/titled";

export { DreamScreen as default } from "@/features/dreams/dream-screen";

export const generateMetadata = titled("dream");
