import { titled } from "@/lib/titled";

export { StoresScreen as default } from "@/features/stores/stores-screen";

export const generateMetadata = titled("stores");
