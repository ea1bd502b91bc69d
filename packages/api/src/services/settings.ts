import { homedir } from "node:os";
import { join } from "node:path";
import { z } from "zod";

const longSecret = z.string().min(32, "must have 32 characters or more. `openssl rand -hex 32` makes one");

const SHARE = "must be a share of the window, such as 0.4";

const environment = z
  .object({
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
    MEMWARDEN_FLUSH_AT: z.coerce.number({ error: SHARE }).gt(0, SHARE).max(1, SHARE).optional(),
    MEMWARDEN_LLM_MODEL: z.string().optional(),
    MEMWARDEN_LLM_URL: z
      .url({ protocol: /^https?$/, error: "must look like https://api.example.com/v1" })
      .optional(),
    MEMWARDEN_LLM_API: z
      .enum(["openai", "anthropic"], { error: "must be openai or anthropic" })
      .default("openai"),
    MEMWARDEN_LLM_KEY: z.string().optional(),
    MEMWARDEN_RATE_LIMIT: z
      .string()
      .regex(/^\d+$/, "must be a whole number; 0 turns it off")
      .transform(Number)
      .default(3_000),
  })
  .refine((settings) => Boolean(settings.MEMWARDEN_LLM_MODEL) === Boolean(settings.MEMWARDEN_LLM_URL), {
    path: ["MEMWARDEN_LLM_MODEL"],
    error: "and MEMWARDEN_LLM_URL must be set together",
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
