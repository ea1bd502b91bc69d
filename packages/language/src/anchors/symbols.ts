import { setOf } from "../text/patterns";

/** A name, or a chain such as `Store.open` and `store::open`, perhaps called. */
const CHAIN = /^([A-Za-z_$][\w$]*(?:(?:\.|::)[A-Za-z_$][\w$]*)*)(\((?!e?s\)).*)?$/;
const CAMEL = /^[a-z]{2}[a-z\d]*[A-Z]/;
const PASCAL = /^(?!Ma?c[A-Z])(?:[A-Z]+[a-z\d]+[A-Z][a-z]|[A-Z]{3,}[a-z]{3})/;
const SNAKE = /^_*[A-Za-z][A-Za-z\d]*_+[A-Za-z\d]/;
/** Products, conventions and literals, which only look like the repository's own names. */
const NOT_SYMBOLS = setOf(`
  github, gitlab, bitbucket, typescript, javascript, coffeescript, powershell, macos, watchos, youtube, linkedin
  paypal, wechat, whatsapp, tiktok, dingtalk, wordpress, hubspot, pagerduty, datadog, sendgrid, launchdarkly
  cloudflare, cloudfront, cloudwatch, cloudformation, bigquery, clickhouse, elasticsearch, opensearch, fastapi
  pytorch, tensorflow, numpy, scipy, langchain, langgraph, deepseek, openclaw, opentelemetry, jetbrains, pycharm
  webstorm, vscode, neovim, websocket, websockets, testflight, digitalocean, planetscale, powerpoint, sharepoint
  onedrive, eslint, sqlite, sqlalchemy, sveltekit, camelcase, pascalcase, snake_case, screaming_snake_case
  node_modules, true, false, null, none, nil, undefined, any, main, master, npm, pnpm, yarn, bun, make, just, git`);

/** The symbols that a word names. In prose, only its shape or a call tells a symbol from a word. */
export function symbolsIn(word: string, isCode: boolean): string[] {
  const [, chain, call] = CHAIN.exec(word) ?? [];
  if (!chain) return [];
  const parts = chain.split(/\.|::/);
  const isMeant = parts.length === 1 && (isCode || call === "()");
  const isMethod = (part: string) => call !== undefined && /^[A-Z]/.test(chain) && part === parts.at(-1);
  return parts.filter(
    (part) =>
      part.length > 2 &&
      (isMeant || hasCodeShape(part) || (parts.length > 1 && isMethod(part))) &&
      !NOT_SYMBOLS.has(part.toLowerCase()),
  );
}

function hasCodeShape(name: string): boolean {
  return CAMEL.test(name) || PASCAL.test(name) || SNAKE.test(name);
}
