import { titled } from "@/lib/titled";

export { TokensScreen as default } from "@/features/tokens/tokens-screen";

export const generateMetadata = titled("tokens");
