import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { cutItem, lineEnding, splice } from "./splice";

interface Definition {
  path: (string | number)[];
  node: AST.TOMLTable | AST.TOMLKeyValue;
}

/** A TOML document. Each edit gives a new one, in which all other text is as it was. */
export class TomlFile {
  readonly text: string;
  readonly #program: AST.TOMLProgram;

  constructor(text: string) {
    this.text = text;
    try {
      this.#program = parseTOML(text.replace(/^\uFEFF/, " "));
    } catch (error) {
      throw error instanceof ParseError
        ? new Error(`${error.message} (${error.lineNumber}:${error.column + 1})`)
        : error;
    }
  }

  get(path: string[]): unknown {
    const document: unknown = getStaticTOMLValue(this.#program);
    return path.reduce((value, key) => (isTable(value) ? value[key] : undefined), document);
  }

  /** Sets `[parent.name]`, however the old one was written. */
  setTable(parent: string, name: string, table: object): TomlFile {
    if (!isTable(this.get([parent]) ?? {})) throw new Error(`"${parent}" is not a table.`);
    const rest = this.remove([parent, name]);
    const { text } = rest;

    // An inline table is closed to headers that come later.
    const node = rest.#definitions().find(({ path }) => path.length === 1 && path[0] === parent)?.node;
    if (node?.type === "TOMLKeyValue" && node.value.type === "TOMLInlineTable") {
      const at = node.value.range[0] + 1;
      return new TomlFile(
        splice(text, [at, at], ` ${printPair([name, table])}${node.value.body[0] ? "," : ""}`),
      );
    }

    const lines = [`[${parent}.${name}]`, ...Object.entries(table).map(printPair), ""];
    const gap = text === "" ? [] : text.endsWith("\n") ? [""] : ["", ""];
    return new TomlFile(text + [...gap, ...lines].join(lineEnding(text)));
  }

  /** Removes every table and key at or below `target`. */
  remove(target: string[]): TomlFile {
    const found = this.#definitions().find(({ path }) => target.every((key, index) => path[index] === key));
    return found ? new TomlFile(this.#cut(found.node)).remove(target) : this;
  }

  #cut(node: Definition["node"]): string {
    const { text } = this;
    const [start, end] = node.range;
    if (node.parent.type === "TOMLInlineTable") {
      const { tokens } = this.#program;
      const [before, after] = [
        tokens.findLast(({ range }) => range[1] <= start),
        tokens.find(({ range }) => range[0] >= end),
      ].map((token) => (token?.value === "," ? token.range[0] : undefined));
      return cutItem(text, node.range, { before, after });
    }
    const above = text.slice(0, text.lastIndexOf("\n", start) + 1);
    const below = text.slice(end).replace(/^[^\n]*\n?/, "");
    // A table takes along the blank line that sets it apart.
    return (node.type === "TOMLTable" ? above.replace(/\n\r?\n$/, "\n") : above) + below;
  }

  #definitions(): Definition[] {
    return this.#program.body[0].body.flatMap((node) => definitionsIn(node, []));
  }
}

function definitionsIn(node: Definition["node"], base: Definition["path"]): Definition[] {
  const isHeader = node.type === "TOMLTable";
  const path = isHeader ? node.resolvedKey : [...base, ...getStaticTOMLValue(node.key)];
  const children = isHeader ? node.body : node.value.type === "TOMLInlineTable" ? node.value.body : [];
  return [{ path, node }, ...children.flatMap((child) => definitionsIn(child, path))];
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function printPair([key, value]: [string, unknown]): string {
  return `${/^[\w-]+$/.test(key) ? key : JSON.stringify(key)} = ${print(value)}`;
}

function print(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(print).join(", ")}]`;
  return isTable(value) ? `{ ${Object.entries(value).map(printPair).join(", ")} }` : JSON.stringify(value);
}
