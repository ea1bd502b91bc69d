const PLAIN_WORD = /^[a-z]+$/i;
const SPEAKS_OF_SCRIPTS = /\b(?:script|target|recipe)\b|脚本/i;
const LEADS_TO_PACKAGE = String.raw`^|[\x60"':(]|\b(?:use[sd]?|using|with|via|through|on|by|in|from|imports?|installs?|needs?|requires?|is|prefer|and|or) |\p{sc=Han} ?`;
const FOLLOWS_PACKAGE = String.raw`[@(\x60]| (?:library|lib|package|module|crate|gem|plugin|middleware|dependency|client|v?\d)| ?\p{sc=Han}`;

/** Scripts and packages go by everyday words too: "build", "request", "moment". Whether the text means the one of that name. */
export function isMeant(text: string, name: string, type: "script" | "dependency"): boolean {
  if (!PLAIN_WORD.test(name)) return true;
  if (type === "script") return SPEAKS_OF_SCRIPTS.test(text);
  const isProperName = new RegExp(String.raw`\b${name.charAt(0).toUpperCase()}${name.slice(1)}\b`).test(text);
  return (
    isProperName ||
    new RegExp(String.raw`(?:${LEADS_TO_PACKAGE})${name}\b|\b${name}(?:${FOLLOWS_PACKAGE})`, "iu").test(text)
  );
}
