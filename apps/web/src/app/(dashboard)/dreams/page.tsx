import { titled } from "@/lib/titled";

export { DreamsScreen as default } from "@/features/dreams/dreams-screen";

export const generateMetadata = titled("dreams");
