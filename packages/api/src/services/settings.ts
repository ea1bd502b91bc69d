import { homedir } from "node:os";
import { join } from "node:path";
import { z } from "zod";

const longSecret = z.string().min(32, "must have 32 characters or more. `openssl rand -hex 32` makes one");

const environment = z.object({
  MEMWARDEN_HOME: z.string().default(() => join(homedir(), ".memwarden")),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: "must look like postgres://user:password@host/name" })
    .optional(),
  MEMWARDEN_SECRET: z
    .string()
    .min(16, "must have 16 characters or more. `openssl rand -hex 32` makes one")
    .optional(),
  MEMWARDEN_INIT_TOKEN: longSecret.optional(),
  MEMWARDEN_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: "must look like https://memory.example.com" })
    .optional(),
  MEMWARDEN_RATE_LIMIT: z
    .string()
    .regex(/^\d+$/, "must be a whole number; 0 turns it off")
    .transform(Number)
    .default(3_000),
});
export type Settings = z.infer<typeof environment>;

/** An empty variable counts as unset, as Compose files and shells often leave them so. */
export function readSettings(variables: Record<string, string | undefined>): Settings {
  const parsed = environment.safeParse(
    Object.fromEntries(Object.entries(variables).filter(([, value]) => value)),
  );
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}.`).join(" "));
}
