import type { FoundAnchor } from "./find";
import { isFileName } from "./paths";

const QUALIFIED = /^(.+)#(?!L\d+(?:-L?\d+)?$)([A-Za-z_$][\w$.:]*)(?:\(\))?$/;
const LINES = /(?::\d{1,9}){1,2}(?:-\d+)?$|#L\d+(?:-L?\d+)?$/;
/** A plain word such as `src` or `LICENSE` is more likely a folder or a file. */
const SYMBOL = /^(?=.*(?:[a-z][A-Z]|_|::|\(\)$))[A-Za-z_$][\w$]*(?:(?:::|\.)[A-Za-z_$][\w$]*)*(?:\(\))?$/;

/** Reads a writer's own anchor: a path, a glob, `path#symbol`, or a bare symbol. */
export function anchorGiven(anchor: string): FoundAnchor {
  const name = anchor.trim().replaceAll("\\", "/").replace(/^\.\//, "");
  const [, path, symbol] = QUALIFIED.exec(name) ?? [];
  if (path && symbol && !isFileName(symbol)) return { type: "symbol", name: `${path}#${symbol}` };
  if (SYMBOL.test(name) && !isFileName(name)) return { type: "symbol", name: name.replace(/\(\)$/, "") };
  return { type: "file", name: name.replace(LINES, "") };
}
