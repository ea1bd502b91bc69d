import { titled } from "@/lib/titled";

export { KindsScreen as default } from "@/features/kinds/kinds-screen";

export const generateMetadata = titled("kinds");
