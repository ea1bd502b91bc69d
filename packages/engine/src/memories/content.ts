import type { MemoryVersion } from "@memwarden/db";
import { LIMITS } from "@memwarden/formats/limits";
import { claimIn } from "@memwarden/language/updates/claim";
import { z } from "zod";
import { consentFields, consentIn } from "../consent/consent";
import { dropSecrets, isSecretName, SECRET_MARK } from "../sensitive/secrets";

export const MAX_DESCRIPTION_LENGTH = 300;
export const MAX_TEXT_LENGTH: number = LIMITS.memoryCharacters;

const oneLine = (max: number): z.ZodString =>
  z
    .string()
    .overwrite((text) => text.replace(/[\s\u0085]+/g, " ").trim())
    .max(max);

/** What a memory says, as a writer or an editor sends it. */
export const contentFields = {
  text: z
    .string()
    .trim()
    .min(1, "Expected the text of the memory, but it is empty")
    .max(MAX_TEXT_LENGTH, `A memory holds at most ${MAX_TEXT_LENGTH} characters. Split it into single facts`),
  entity: z
    .string()
    .trim()
    .max(1_000)
    .optional()
    .describe("With `attribute`, names what a later value replaces. Read from the text if left out"),
  attribute: z.string().trim().max(200).optional(),
  value: z.union([z.string().trim().max(MAX_TEXT_LENGTH), z.number(), z.boolean()]).optional(),
  multiValued: z.boolean().optional().describe("Values of this attribute accumulate instead of replacing"),
  why: z.string().trim().max(2_000).optional(),
  howToApply: z.string().trim().max(2_000).optional(),
  ...consentFields,
  description: oneLine(MAX_DESCRIPTION_LENGTH)
    .optional()
    .describe("Its line in `MEMORY.md`; the start of the text by default"),
  heading: oneLine(500).optional().describe("The headings that it stood under, joined by ` › `"),
  source: oneLine(500).optional().describe("Where it came from, such as a file and line"),
  anchors: z
    .array(z.string().trim().min(1).max(500))
    .max(50)
    .optional()
    .describe(
      "File paths it is about, or `path#symbol`. On a rule, the globs of the files that it is limited to",
    ),
};

/** What only a file says about a memory. */
export type FileLabels = Partial<Record<"fileName" | "title" | "fileLayout", string>>;

type ContentInput = z.infer<z.ZodObject<typeof contentFields>> & FileLabels;
type Content = Pick<MemoryVersion, keyof ContentInput | "claimDerived">;

/** Given apart from its name, a password looks like any other word. If the value is one, this takes it out of a text. */
export function withoutNamedSecret(claim: {
  attribute?: string | null;
  value?: string | null;
}): ((text: string) => string) | undefined {
  const { attribute, value } = claim;
  if (!value || !attribute || !isSecretName(attribute) || !/^\S{6,}$/.test(value)) return undefined;
  return (text) => text.replaceAll(value, SECRET_MARK);
}

/** The content as it may be stored, and the kinds of secret that were dropped from it. */
export function cleanContent(input: ContentInput): { content: Content; secrets: string[] } {
  const secrets = new Set<string>();
  const value = input.value?.toString();
  const hide = withoutNamedSecret({ attribute: input.attribute, value });

  const clean = (raw: string): string => {
    const { text, found } = dropSecrets(hide?.(raw) ?? raw);
    for (const kind of found) secrets.add(kind);
    return text;
  };
  const cleanOrNull = (raw: string | undefined): string | null => (raw ? clean(raw) : null);

  if (hide) secrets.add("credential");
  const content = {
    text: clean(input.text),
    entity: cleanOrNull(input.entity),
    attribute: cleanOrNull(input.attribute),
    value: cleanOrNull(value),
    multiValued: input.multiValued ?? false,
    why: cleanOrNull(input.why),
    howToApply: cleanOrNull(input.howToApply),
    consent: cleanOrNull(consentIn(input.consent)),
    purpose: cleanOrNull(input.purpose),
    fileName: cleanOrNull(input.fileName),
    title: cleanOrNull(input.title),
    fileLayout: input.fileLayout ?? null,
    description: cleanOrNull(input.description),
    heading: cleanOrNull(input.heading),
    source: cleanOrNull(input.source),
    anchors: (input.anchors ?? []).map(clean),
  };
  return { content: withClaim(content), secrets: [...secrets] };
}

/** Few writers split a memory into entity, attribute and value, so it is done for them where the text is plain. */
export function withClaim(content: Omit<Content, "claimDerived">): Content {
  const isGiven = content.entity || content.attribute || content.value || content.multiValued;
  const claim = isGiven ? undefined : claimIn(content.text);
  return { ...content, ...claim, claimDerived: claim !== undefined };
}
