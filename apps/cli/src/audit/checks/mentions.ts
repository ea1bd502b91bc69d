import type { Instruction } from "@memwarden/formats/instructions/index";
import { anchorsIn } from "@memwarden/language/anchors/find";
import { isPlaceholder, pointsAt, presumesExistence } from "@memwarden/language/audit/presumes";
import { sentencesIn } from "@memwarden/language/audit/sentences";
import { isIllustration } from "@memwarden/language/audit/setting";
import type { RuleFile } from "../sources/rule-files";
import { titleOf } from "../sources/statements";

/** Something that a file takes to exist. */
export interface Mention {
  type: "link" | "import" | "path" | "script";
  name: string;
  line: number;
  text: string;
}

const SHELL = /^(?:sh|bash|zsh|shell|console|powershell|)$/;
const RUNS_A_FILE =
  /^(?:\$ )?(?:(?:uv run |poetry run |npx )?(?:bash|sh|node|tsx|python3?|ruby|source) ([\w.-]+\/[\w./-]+\.\w+)|\.\/([\w./-]+\.(?:sh|py|[cm]?js)))(?: |$)/;
/** After one of these, the rest of a block works on something that is not in the repository. */
const LEAVES_REPOSITORY =
  /\bgit clone\b|\bmkdir\b|\b(?:npm|pnpm|yarn|bun) (?:create|init)\b|\bcreate-|\bcd [~/$]/;

export function mentionsIn({ instructions }: RuleFile): Mention[] {
  const title = titleOf(instructions);
  return instructions
    .filter(
      ({ headings, leadIns }) => !isIllustration([...headings, ...leadIns].filter((text) => text !== title)),
    )
    .flatMap((instruction) =>
      instruction.type === "code"
        ? inCode(instruction)
        : [...referencesOf(instruction), ...inProse(instruction)],
    )
    .filter(({ name, type }) => !isPlaceholder(name) || (type === "import" && !name.includes("path/to")));
}

function referencesOf({ references, text, line: start }: Instruction): Mention[] {
  return references.flatMap(({ type, target, line }) => {
    // `@acme/ui` and `@ana` are no files, and `[text](url)` only shows the syntax.
    const isFile =
      type === "link" ? /[./]/.test(target) : /^\.\.?\/|\.(?:mdc?|mdx|txt|json|ya?ml|toml)$/.test(target);
    if (!isFile || /^(?!mdc:)[a-z][\w+.-]*:|^(?:#|~|\/\/|www\.)/i.test(target)) return [];
    if (type === "import" && target.startsWith("/")) return [];
    const name = decoded(target.replace(/^mdc:/, "").replace(/[#?].*|:\d+$/, ""));
    return { type, name, line, text: text.split("\n")[line - start] ?? text };
  });
}

function inProse(instruction: Instruction): Mention[] {
  const isLinked = (name: string) => instruction.references.some(({ target }) => target.includes(name));
  const leadIn = instruction.leadIns.at(-1) ?? "";
  return sentencesIn(instruction.text).flatMap(({ text, line }) =>
    anchorsIn(text).flatMap(({ type, name: anchor }): Mention | [] => {
      const [name = ""] = anchor.split("#");
      if ((type === "symbol" && name === anchor) || isLinked(name)) return [];
      if (!presumesExistence(`${leadIn} ${text}`, name)) return [];
      if (type !== "script" && !name.includes("/") && !pointsAt(text, name)) return [];
      return { type: type === "script" ? "script" : "path", name, line: instruction.line + line, text };
    }),
  );
}

/** Only what a shell is told to run. Any other path in a block may be an argument that was made up. */
function inCode({ text: code, line: start, language = "" }: Instruction): Mention[] {
  if (!SHELL.test(language) || LEAVES_REPOSITORY.test(code)) return [];
  return code.split("\n").flatMap((text, offset): Mention[] => {
    const command = text.replace(/(?:^|\s)#.*/, "").trim();
    const place = { line: start + offset, text: text.trim() };
    const [, interpreted, executed] = RUNS_A_FILE.exec(command) ?? [];
    const path = interpreted ?? executed;
    if (path) return [{ type: "path", name: path.replace(/^\.\//, ""), ...place }];
    if (!/^(?:\$ )?(?:cd \S+ && )?(?:npm|pnpm|yarn|bun|make|just) /.test(command)) return [];
    return anchorsIn(`\`${command}\``).flatMap(({ type, name }) =>
      type === "script" ? { type, name, ...place } : [],
    );
  });
}

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}
