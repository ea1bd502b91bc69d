/** Secrets that are known by their shape. Where a pattern has a group, the group alone is the secret. */
export type SecretFormat = { kind: string; pattern: RegExp };

/** A vendor's prefix, then its body. */
const API_KEYS = [
  /mw[kti]_[\w-]{32,}/, // Memwarden
  /sk-(?=[\w-]{0,80}(?:\d[a-zA-Z]|[a-zA-Z]\d|[a-zA-Z\d]{20}))[\w-]{20,}/, // OpenAI, Anthropic and others
  /gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{22,}/, // GitHub
  /gl(?:pat|ptt|dt|rt|cbt|soat|oas|agent)-[\w-]{20,}(?:\.\w{2}\.\w{9})?/, // GitLab
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/, // AWS
  /AIza[\w-]{30,}|ya29\.[\w.-]{20,}[\w-]|GOCSPX-[\w-]{20,}|1\/\/0[\w-]{40,}/, // Google
  /(?:xox[abeoprs]|xapp)-\d[\w-]{10,}/, // Slack
  /[sr]k_(?:live|test)_[A-Za-z\d]{16,}|whsec_[A-Za-z\d+/=]{20,}/, // Stripe
  /npm_[A-Za-z\d]{30,}|pypi-Ag[\w-]{40,}|rubygems_[a-f\d]{48}|dckr_pat_[\w-]{20,}/, // Package registries
  /(?:hf|gsk|r8)_[A-Za-z\d]{30,}|(?:xai|pplx|nvapi)-[A-Za-z\d][\w-]{39,}/, // Model hosts
  /SG\.[\w-]{16,32}\.[\w-]{30,}|key-[a-f\d]{32}\b|[a-f\d]{32}-us\d\d?\b/, // SendGrid, Mailgun, Mailchimp
  /SK[a-f\d]{32}\b/, // Twilio
  /do[opr]_v1_[a-f\d]{64}|dapi[a-f\d]{32}|sbp_[a-f\d]{40}/, // DigitalOcean, Databricks, Supabase
  /shp(?:at|ca|pa|ss)_[a-fA-F\d]{32}|sq0(?:atp|csp)-[\w-]{22,}/, // Shopify, Square
  /hv[sbr]\.[\w-]{24,}|dp\.(?:pt|st|sa)\.[\w.-]{40,}|AGE-SECRET-KEY-1[A-Z\d]{50,}/, // Vault, Doppler, age
  /(?:lin_api|ntn|secret)_[A-Za-z\d]{40,}|ATATT[\w=-]{40,}|PMAK-[a-f\d-]{50,}/, // Linear, Notion, Jira, Postman
  /(?:glsa|glc|sntry[su])_[\w+/=]{32,}/, // Grafana, Sentry
  /LTAI[A-Za-z\d]{12,20}\b|AKID[A-Za-z\d]{32}\b/, // Alibaba Cloud, Tencent Cloud
  /(?:bot)?\d{8,10}:AA[\w-]{30,}/, // Telegram
];

const WEBHOOKS = [
  /hooks\.slack\.com\/(?:services|workflows|triggers)\/(?=[\w/]{0,80}[a-z\d]{2})([\w/]{20,})/,
  /discord(?:app)?\.com\/api\/webhooks\/\d{1,24}\/([\w-]{20,})/,
  /webhook\.office\.com\/webhookb2\/([\w@/-]{30,})/,
  /open\.(?:feishu\.cn|larksuite\.com)\/open-apis\/bot\/v2\/hook\/([\w-]{20,})/,
  /qyapi\.weixin\.qq\.com\/cgi-bin\/webhook\/send\?key=([\w-]{20,})/,
];

const PEM_LABEL = "[A-Z\\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----";
const PEM_BREAK = String.raw`(?:\s|\\{1,2}[rn])`;
const PEM_HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{1,100}`;
const PEM_LINE = "[A-Za-z\\d+/=]";
const PEM_END = `-----END ${PEM_LABEL}`;
const PEM_LONG_LINES = `(?:${PEM_BREAK}{0,40}(?:${PEM_HEADER}|${PEM_LINE}{16,}(?!${PEM_LINE})))+`;
const PEM_SHORT_LINES = String.raw`(?:${PEM_BREAK}{1,40}${PEM_LINE}{1,15}(?=[\r\n\\…]|$|\.\.\.))*`;
const PEM_REST = String.raw`[\s\w+/=.\\]{0,200}${PEM_END}`;
// Log lines and turns get cut, so a block counts without its last line, or without its first.
const PRIVATE_KEYS = [
  new RegExp(`-----BEGIN ${PEM_LABEL}(?:${PEM_LONG_LINES}${PEM_SHORT_LINES}(?:${PEM_REST})?|${PEM_REST})`),
  new RegExp(
    `(?<!${PEM_LINE})(?:${PEM_LINE}{40,80}${PEM_BREAK}{1,4}){1,100}${PEM_LINE}{0,80}${PEM_BREAK}{0,40}${PEM_END}`,
  ),
];

const JWT = /eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]+){0,3}/;

function formats(kind: string, patterns: RegExp[], before = ""): SecretFormat[] {
  return patterns.map(({ source }) => ({ kind, pattern: new RegExp(`${before}(?:${source})`, "dg") }));
}

/** A token starts a word, or follows an escaped line break or a URL escape. */
const WORD_START = String.raw`(?<=^|[^\w-]|\\[nrt]|%[\dA-F]{2}|(?:^|\s)-[a-zA-Z]?)`;

export const SECRET_FORMATS: SecretFormat[] = [
  ...formats("private_key", PRIVATE_KEYS),
  ...formats("api_key", [new RegExp(API_KEYS.map(({ source }) => source).join("|"))], WORD_START),
  ...formats("token", [JWT], WORD_START),
  ...formats("webhook", WEBHOOKS),
];
