import { type Finding, findLabelledSecrets } from "./labelled-secrets";
import { findLoginPairs } from "./login-pairs";
import { SECRET_FORMATS, type SecretFormat } from "./secret-formats";
import { isStandIn } from "./secret-values";

export { isSecretName } from "./secret-names";

export const SECRET_MARK = "[secret removed]";

const COMMAND_ARGUMENTS = String.raw`\b[^\n|;]{0,200}? `;
const ARGUMENT = String.raw`(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|([^\s"']{1,200}))`;

/** Places in a URL, a header or a command that hold a secret, whatever it looks like. */
const SECRET_POSITIONS: SecretFormat[] = [
  // A password may hold an unescaped "@" or "/", while "host:8080/@scope" is a port and a path.
  {
    kind: "password",
    pattern: /:\/\/[^\s:/"'[]{0,100}:(?!\d{1,5}[/?,])([^\s/"]{1,200}|[^\s@"]{1,200})@(?=[\w[$<{])/dg,
  },
  { kind: "token", pattern: /:\/\/(?=[\w-]{0,200}\d)([\w-]{24,200})@/dg },
  { kind: "password", pattern: /(?<![\w.-])[\w.-]{1,40}:([^\s@]{1,100})@(?:tcp|unix)\(/dg },
  {
    kind: "token",
    pattern:
      /authorization["']? ?[:=,] ?["'`]?(?:bearer|basic|token|bot|apikey) (?!auth|header|scheme|token|credential|follow|plus|with)([\w.~+/=-]{5,}[\w=])/dgi,
  },
  {
    kind: "token",
    pattern: /(?:\bbearer |authorization["']?: ?["']?)(?=[\w.~+/-]{0,40}\d)([\w.~+/-]{15,}[\w=]=?)/dgi,
  },
  {
    kind: "password",
    pattern: /\bcurl\b[^\n|;]{0,300}? (?:-u|--user)[ =]?["']?[^\s:]{1,100}:([^\s"']{1,200})/dg,
  },
  {
    kind: "password",
    pattern:
      /\buse ["'`]?(?=[a-z]{0,40}[\d!@#])([^\s"'`]{6,60})["'`]? as (?:the|your|my) (?:\w{1,20} )?password(?! \w*(?:hash|manager|policy))/dgi,
  },
  ...[
    String.raw`\b(?:mysql|mysqldump|mysqladmin|mariadb)${COMMAND_ARGUMENTS}-p`,
    String.raw`\b(?:sshpass|docker login|mongosh|mongo)${COMMAND_ARGUMENTS}-p `,
    String.raw`\bredis-cli${COMMAND_ARGUMENTS}-a `,
    "\\b(?:IDENTIFIED BY|identified by) (?=['\"])",
  ].map((command) => ({ kind: "password", pattern: new RegExp(command + ARGUMENT, "dg") })),
];

/** Replaces each secret value, and keeps the text around it. `found` names the kinds, never the values. */
export function dropSecrets(text: string): { text: string; found: string[] } {
  const once = dropFindings(text);
  if (once.text === text) return once;
  // A mark changes how the words around it read, so the text is read again until it holds still.
  const again = dropSecrets(once.text);
  return { text: again.text, found: [...new Set([...once.found, ...again.found])] };
}

function dropFindings(text: string): { text: string; found: string[] } {
  const findings = [
    ...findByPattern(text, SECRET_FORMATS),
    ...findByPattern(text, SECRET_POSITIONS).filter(({ start, end }) => !isStandIn(text.slice(start, end))),
    ...findLabelledSecrets(text),
    ...findLoginPairs(text),
  ].sort((a, b) => a.start - b.start);

  const kinds = new Set<string>();
  let cleaned = "";
  let position = 0;
  for (const { kind, start, end } of findings) {
    // Findings that overlap are one secret, seen by two rules.
    if (start >= position) {
      cleaned += text.slice(position, start) + SECRET_MARK;
      kinds.add(kind);
    }
    position = Math.max(position, end);
  }
  return { text: cleaned + text.slice(position), found: [...kinds] };
}

function findByPattern(text: string, formats: SecretFormat[]): Finding[] {
  return formats.flatMap(({ kind, pattern }) => {
    if (text.search(pattern) < 0) return [];
    return Array.from(text.matchAll(pattern), (match) => {
      const [start, end] = match.indices?.findLast(Boolean) ?? [0, 0];
      return { kind, start, end };
    });
  });
}
