import { titled } from "@/lib/titled";

export { InvestigationScreen as default } from "@/features/investigate/investigation-screen";

export const generateMetadata = titled("investigation");
