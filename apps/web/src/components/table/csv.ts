import Papa from "papaparse";

export type CsvValue = string | number | null | undefined;

/** What a spreadsheet would run, behind any blanks and in full-width signs too. It gets an apostrophe first. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** Without it, Excel reads the file in the machine's own code page, and garbles Chinese. */
const BYTE_ORDER_MARK = "\uFEFF";

export function csvOf(lines: CsvValue[][]): string {
  const quotes = (value: unknown): boolean => typeof value === "string";
  return `${BYTE_ORDER_MARK}${Papa.unparse(lines, { escapeFormulae: FORMULA, quotes })}\r\n`;
}
