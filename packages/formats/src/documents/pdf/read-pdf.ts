import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { Reading } from "../block";
import { type Problem, UnreadableError } from "../formats";
import { type Bookmark, blocksOfLines } from "./layout";
import { type Line, linesOf, withBreaksMarked, withoutMargins } from "./lines";

const PDFJS = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
/** With more characters than this that stand for no letter, the fonts do not say what they draw. */
const UNMAPPED_SHARE = 0.3;

const PROBLEMS = {
  encrypted: "The PDF is protected by a password. Save a copy without one.",
  damaged: "The file is damaged, or is not a PDF. Download or export it again.",
  scanned: "The PDF has no text that can be read, as in a scan. Run it through OCR, then add it again.",
} satisfies Partial<Record<Problem["code"], string>>;

const unreadable = (code: keyof typeof PROBLEMS): UnreadableError =>
  new UnreadableError({ code, message: PROBLEMS[code] });

export async function readPdf(bytes: Uint8Array): Promise<Reading & { warning?: string }> {
  // A bundler would move a static import to the top, where every other kind of file would wait for it.
  const { getDocument, VerbosityLevel } = await import("pdfjs-dist/legacy/build/pdf.mjs");
  const task = getDocument({
    // It takes the buffer for itself.
    data: new Uint8Array(bytes),
    // Chinese PDFs often name a standard encoding, and embed none.
    cMapUrl: `${PDFJS}/cmaps/`,
    standardFontDataUrl: `${PDFJS}/standard_fonts/`,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    return await readPages(await task.promise);
  } catch (error) {
    if (error instanceof UnreadableError) throw error;
    throw unreadable(error instanceof Error && error.name === "PasswordException" ? "encrypted" : "damaged");
  } finally {
    await task.destroy();
  }
}

async function readPages(pdf: PDFDocumentProxy): Promise<Reading & { warning?: string }> {
  const pages: Line[][] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items, styles } = await page.getTextContent();
    const runs = items.filter((item) => "str" in item);
    const lines = linesOf(runs, number, (font) => styles[font]?.fontFamily === "monospace");
    pages.push(isLegible(lines) ? lines : []);
    page.cleanup();
  }
  const blank = pages.flatMap((lines, index) => (lines.length === 0 ? index + 1 : []));
  const lines = withBreaksMarked(withoutMargins(pages));
  if (lines.length === 0) throw unreadable("scanned");

  const { info } = await pdf.getMetadata();
  const listed = `${blank.slice(0, 10).join(", ")}${blank.length > 10 ? ` and ${blank.length - 10} more` : ""}`;
  return {
    title: "Title" in info && typeof info.Title === "string" ? info.Title : undefined,
    blocks: blocksOfLines(lines, await bookmarksOf(pdf, (await pdf.getOutline()) ?? [])),
    warning:
      blank.length > 0
        ? `No text was found on ${blank.length > 1 ? "pages" : "page"} ${listed}. If that is a scan, run the file through OCR.`
        : undefined,
  };
}

function isLegible(lines: Line[]): boolean {
  const text = lines.map((line) => line.text).join("");
  return (text.match(/[\p{Co}\p{Cc}\ufffd]/gu)?.length ?? 0) <= text.length * UNMAPPED_SHARE;
}

type Outline = Awaited<ReturnType<PDFDocumentProxy["getOutline"]>>;

async function bookmarksOf(pdf: PDFDocumentProxy, outline: Outline, level = 1): Promise<Bookmark[]> {
  const bookmarks: Bookmark[] = [];
  for (const { title, dest, items } of outline) {
    const [target] = (typeof dest === "string" ? await pdf.getDestination(dest) : dest) ?? [];
    // A bookmark that leads nowhere is no reason to refuse the file.
    const index = typeof target === "number" ? target : await pdf.getPageIndex(target).catch(() => undefined);
    if (index !== undefined) bookmarks.push({ title, level, page: index + 1 });
    bookmarks.push(...(await bookmarksOf(pdf, items, level + 1)));
  }
  return bookmarks;
}
