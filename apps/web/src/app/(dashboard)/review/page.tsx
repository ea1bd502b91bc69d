import { titled } from "@/lib/titled";

export { ReviewScreen as default } from "@/features/review/review-screen";

export const generateMetadata = titled("review");
