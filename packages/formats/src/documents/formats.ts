// What can be a document. This file imports no parser, so that the CLI and browsers load none with it.
import { LIMITS, MB } from "../limits";

export const FORMATS = ["markdown", "text", "html", "pdf"] as const;
export type Format = (typeof FORMATS)[number];

export const MAX_FILE_MB: number = LIMITS.documentMb;
export const MAX_FILE_BYTES = MAX_FILE_MB * MB;

const EXTENSIONS_OF: Record<Format, string[]> = {
  markdown: [".md", ".markdown", ".mdx", ".mdc"],
  text: [".txt", ".text", ".rst", ".adoc"],
  html: [".html", ".htm", ".xhtml"],
  pdf: [".pdf"],
};
export const EXTENSIONS = Object.values(EXTENSIONS_OF).flat();

export function extensionOf(name: string): string {
  return /\.[a-z][a-z\d]*$/i.exec(name)?.[0].toLowerCase() ?? "";
}

export function formatOf(name: string): Format | undefined {
  return FORMATS.find((format) => EXTENSIONS_OF[format].includes(extensionOf(name)));
}

export interface Problem {
  code: "unknown_type" | "too_large" | "empty" | "binary" | "encrypted" | "scanned" | "damaged";
  /** Names the cause and the remedy. */
  message: string;
}

/** The domain of skills. Their files are served whole, so they are kept and reviewed whole, scripts too. */
export const SKILLS_DOMAIN = "skills";
export const SKILL_FILE = "SKILL.md";

/** What can be told against a file before it is opened. One with no extension, such as README, is text. */
export function problemOf(name: string, size: number, domain?: string): Problem | undefined {
  if (extensionOf(name) && !formatOf(name) && domain !== SKILLS_DOMAIN) {
    const message = `${extensionOf(name)} files cannot be read. Save it as Markdown, text, HTML or PDF.`;
    return { code: "unknown_type", message };
  }
  if (size > MAX_FILE_BYTES) {
    const megabytes = Math.ceil((size / 2 ** 20) * 10) / 10;
    const message = `The file is ${megabytes} MB, over the limit of ${MAX_FILE_MB} MB. Split it, or save it without its images.`;
    return { code: "too_large", message };
  }
  if (size === 0) return { code: "empty", message: "The file is empty. Check that it was saved." };
}

export class UnreadableError extends Error {
  override readonly name = "UnreadableError";

  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}
