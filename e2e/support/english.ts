import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { flatten } from "../../apps/web/src/i18n/flatten";

const CATALOGUES = join(import.meta.dirname, "../../apps/web/src/i18n");

/** The fixed parts of a catalogue's messages, between their arguments and tags. */
function phrasesOf(locale: string): string[] {
  const folder = join(CATALOGUES, locale);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .flatMap((file) => flatten(JSON.parse(readFileSync(join(folder, file), "utf8"))))
    .flatMap(([, message]) => message.split(/<\/?\w+>|[{}#]/))
    .map((phrase) => phrase.trim());
}

const chinese = phrasesOf("zh").join("\n");
const english = [...new Set(phrasesOf("en"))].filter((phrase) => !chinese.includes(phrase));
const sentences = english.filter((phrase) => phrase.split(" ").length > 4);
const labels = new Set(english.filter((phrase) => /^[A-Z][a-z]/.test(phrase)));

/**
 * What the page shows of the English catalogue.
 * The demo's own texts are English too, so a short label counts only where it stands alone.
 */
export async function englishOn(page: Page): Promise<string[]> {
  const texts = await page
    .locator("body *:not(script, style, pre, pre *, code)")
    .evaluateAll((elements) =>
      elements.flatMap((element) => [
        ...[...element.childNodes].flatMap((node) =>
          node.nodeName === "#text" ? (node.nodeValue ?? "") : [],
        ),
        ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
      ]),
    );
  return [...new Set(texts.map((text) => text.trim()))].filter(
    (text) => labels.has(text) || sentences.some((sentence) => text.includes(sentence)),
  );
}
