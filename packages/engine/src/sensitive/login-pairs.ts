import { anyOf, pattern } from "@memwarden/language/text/patterns";
import type { Finding } from "./labelled-secrets";
import { couldBePassword, isStandIn, looksLikeCredential } from "./secret-values";

const CREDENTIALS = anyOf(`
  credentials?, creds, user(?: ?name)? ?(?:/|and|&) ?pass(?:word)?, basic auth,
  (?:[账帐帳][号號户戶]|用[户戶]名)[/和及、]?密[码碼], [凭憑][据據证證]`);
const LOGIN = anyOf("(?:log|sign)[- ]?(?:in|on)s?(?: details| info)?, 登[录錄入](?:信息|[账帐帳][号號])?");
const ACCOUNT = anyOf("account, user, [账帐帳][号號户戶]");
const OWNER = String.raw`(?: (?:for|of|to|on|at)(?: [\w'.:@/-]{1,60}){1,5}?)?`;
const LINK = String.raw`(?:\*\*)?(?: (?:is|are|was|were|with|as|using)(?: now| still)?:? | ?[:：=是为為][:：]?(?:\*\*)?\s{0,4}| )`;
const QUOTE = String.raw`["'\x60]?`;
const PAIR = new RegExp(
  `(?<![a-z])(?:(?<credentials>${CREDENTIALS})|(?<login>${LOGIN})|${ACCOUNT})${OWNER}${LINK}` +
    String.raw`${QUOTE}(?<user>\w[\w.@+\\-]{0,60})${QUOTE}(?<separator> ?[/／] ?| \| |:)${QUOTE}` +
    // The password ends at a space, a quote or Chinese text, less the sentence's punctuation.
    String.raw`(?<password>[!#-&(-_a-~]{0,100}[!#-&*+\-/-9<-_a-~])`,
  "dgi",
);

const STOCK_USER = pattern`^${anyOf("admin, administrator, root, guest, test, demo, postgres, sa")}$`;
const SYMBOL = /[!#$%^&*+=~]|@(?![\w-]+\.)/;
const NOT_A_PASSWORD = pattern`^${anyOf(String.raw`
  (?:saml|oauth|oidc|auth|fido|u2f|ntlm|kerberos|office|microsoft|ldap|tls)[-v]?[\d.]*, v?\d+(?:[.:-]\d+)+,
  [\w.@-]+\.[a-z]+(?::\d+)?, [a-z]+(?:-[a-z]+)+-\d, [a-z_]+=[a-z]+, [a-z\d._-]*(?:/[\w.:{}?=&-]*)+`)}$`;

/** Finds the password in "login: user / password", where nothing but its place names it. */
export function findLoginPairs(text: string): Finding[] {
  return Array.from(text.matchAll(PAIR)).flatMap(({ groups = {}, indices }) => {
    const [start = 0, end = 0] = indices?.groups?.password ?? [];
    return isPassword(groups) ? [{ kind: "password", start, end }] : [];
  });
}

/** Logins also name methods and accounts have ids, so the vaguer the label, the more the pair must show. */
function isPassword(pair: Record<string, string | undefined>): boolean {
  const { credentials, login, user = "", separator = "", password = "" } = pair;
  if (isStandIn(password) || NOT_A_PASSWORD.test(password)) return false;
  const isStockUser = STOCK_USER.test(user);
  if (password.length < 6 || !looksLikeCredential(password))
    return isStockUser && (password === user || (credentials !== undefined && couldBePassword(password)));
  // With no spaces, the pair may as well be a branch or a key.
  return Boolean(credentials || isStockUser || SYMBOL.test(password) || (login && separator.length > 1));
}
