import { titled } from "@/lib/titled";

export { AuditScreen as default } from "@/features/audit/audit-screen";

export const generateMetadata = titled("audit");
