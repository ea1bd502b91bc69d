import { homedir } from "node:os";
import { join } from "node:path";
import type { Place } from "@memwarden/db";
import { DREAM_DEFAULTS } from "@memwarden/engine";
import { LIMITS } from "@memwarden/formats/limits";
import { LOG_LEVELS } from "@memwarden/log";
import { z } from "zod";
import { isOidcWhole, oidcSettings } from "../sign-in/oidc-settings";
import { siteSettings, withoutEmpty } from "../site/site";

const longSecret = z.string().min(32, "must have 32 characters or more. `openssl rand -hex 32` makes one");

const EMBEDDINGS = "must be local, off, or a URL such as https://api.example.com/v1";
const SHARE = "must be a share of the window, such as 0.4";

const wholeNumber = (problem: string): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/, problem).transform(Number);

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
    ...siteSettings.shape,
    ...oidcSettings.shape,
    MEMWARDEN_EMBEDDINGS: z
      .union([z.enum(["local", "off"]), z.url({ protocol: /^https?$/, error: EMBEDDINGS })], {
        error: EMBEDDINGS,
      })
      .default("local"),
    MEMWARDEN_EMBEDDING_MODEL: z.string().optional(),
    MEMWARDEN_EMBEDDING_KEY: z.string().optional(),
    HF_ENDPOINT: z.string().optional(),
    HF_TOKEN: z.string().optional(),
    MEMWARDEN_FLUSH_AT: z.coerce.number({ error: SHARE }).gt(0, SHARE).max(1, SHARE).optional(),
    MEMWARDEN_LLM_MODEL: z.string().optional(),
    MEMWARDEN_LLM_URL: z
      .url({ protocol: /^https?$/, error: "must look like https://api.example.com/v1" })
      .optional(),
    MEMWARDEN_LLM_API: z
      .enum(["openai", "anthropic"], { error: "must be openai or anthropic" })
      .default("openai"),
    MEMWARDEN_LLM_KEY: z.string().optional(),
    MEMWARDEN_DREAM_HOUR: z
      .string()
      .regex(/^(?:off|[01]?\d|2[0-3])$/, "must be an hour from 0 to 23, or off")
      .transform((hour) => (hour === "off" ? null : Number(hour)))
      .default(DREAM_DEFAULTS.hour),
    MEMWARDEN_DREAM_SECONDS: wholeNumber("must be a whole number of seconds").default(
      DREAM_DEFAULTS.maxSeconds,
    ),
    MEMWARDEN_DREAM_TOKENS: wholeNumber("must be a whole number of tokens").default(DREAM_DEFAULTS.maxTokens),
    MEMWARDEN_LOG_LEVEL: z
      .enum(LOG_LEVELS, { error: `must be one of ${LOG_LEVELS.join(", ")}` })
      // In a terminal, a line for each request would scroll the address and the setup link away.
      .default(process.stderr.isTTY ? "warn" : "info"),
    MEMWARDEN_METRICS_TOKEN: longSecret.optional(),
    MEMWARDEN_BACKUP_DAYS: wholeNumber("must be a whole number of days; 0 turns daily backups off").default(
      7,
    ),
    MEMWARDEN_WEBHOOK_ALLOW_PRIVATE: z.stringbool({ error: "must be true or false" }).default(false),
    MEMWARDEN_RATE_LIMIT: wholeNumber("must be a whole number; 0 turns it off").default(
      LIMITS.requestsAMinute,
    ),
  })
  .refine((settings) => Boolean(settings.MEMWARDEN_LLM_MODEL) === Boolean(settings.MEMWARDEN_LLM_URL), {
    path: ["MEMWARDEN_LLM_MODEL"],
    error: "and MEMWARDEN_LLM_URL must be set together",
  })
  .refine(isOidcWhole, {
    path: ["MEMWARDEN_OIDC_ISSUER"],
    error: "must be set together with MEMWARDEN_OIDC_CLIENT_ID and MEMWARDEN_OIDC_CLIENT_SECRET",
  });
export type Settings = z.infer<typeof environment>;

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const parsed = environment.safeParse(withoutEmpty(variables));
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join(" "));
}

export function placeOf({ DATABASE_URL: url, MEMWARDEN_HOME: home }: Settings): Place {
  return { ...(url ? { url } : { dataDir: join(home, "database") }), backupDir: join(home, "backups") };
}
