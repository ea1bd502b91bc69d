import { setOf } from "../text/patterns";

const EXTENSIONS = setOf(`
  ts, tsx, mts, cts, js, jsx, mjs, cjs, vue, svelte, astro, html, css, scss, sass, less, svg, png, jpg
  py, pyi, ipynb, rb, erb, rake, go, rs, java, kt, kts, scala, swift, c, h, cc, cpp, hpp, cs, csproj, php
  ex, exs, erl, hs, clj, dart, lua, zig, sol, sh, bash, zsh, ps1, bat, sql, prisma, graphql, gql, proto
  json, jsonc, jsonl, yaml, yml, toml, ini, cfg, conf, properties, xml, csv, lock, mod, sum, gradle, cmake
  mk, tf, tfvars, hcl, nix, md, mdx, mdc, rst, txt`);
const PLAIN_FILES =
  /^(?:Dockerfile|Makefile|Gemfile|Rakefile|Procfile|Jenkinsfile|[Jj]ustfile|CODEOWNERS)(?:\.\w+)?$/;
const DOT_FILE = /^\.(?:env|[a-z]+(?:rc|ignore|config|attributes|modules|-versions?))(?:\.[\w.-]+)?$/;
/** "and/or" has the shape of a folder too, so prose needs one of these to begin with. */
const USUAL_FOLDERS = setOf(`
  src, lib, libs, app, apps, packages, pkg, cmd, internal, crates, modules, services, components, pages, test
  tests, spec, e2e, docs, scripts, tools, bin, config, configs, infra, db, migrations, public, assets, vendor`);
/** Media types, git refs and branches. */
const OTHER_PREFIXES = setOf(`
  application, text, image, audio, video, multipart, origin, upstream, refs, feature, feat, fix, hotfix, release`);
const LIBRARY =
  /^(?:node|next|nuxt|vue|nest|react|three|d3|chart|express|ember|alpine|solid|moment|day)\.js$/i;
const CAPITALISED_LIBRARY = /^(?!App\.)[A-Z][a-z\d]+\.js$/;
const HOST = /^(?:[\w-]+\.)+(?:com|org|net|io|dev|app|ai|co|cn|test|internal|local)$|^[\d.]+$/i;
const OUTSIDE = /^(?:[/~$@%-]|\.\.)|[:\\=<>|"']|\/\//;

/** The repository path that a word is, if it is one. In code, a writer means a path more readily than in prose. */
export function pathIn(word: string, isCode: boolean): string | undefined {
  const path = word.replace(/^\.\//, "").replace(/(?::\d+){1,2}(?:-\d+)?$|#L\d+(?:-L?\d+)?$/, "");
  if (OUTSIDE.test(path) || !/\p{L}/u.test(path)) return undefined;

  const segments = path.split("/");
  const [first = "", last = ""] = [segments[0], segments.at(-1)];
  if (segments.length === 1) {
    const isLibrary = LIBRARY.test(path) || (!isCode && CAPITALISED_LIBRARY.test(path));
    return isFileName(path) && !isLibrary && !/[@*]/.test(path) ? path : undefined;
  }
  // "React/Next.js" and "a.ts/b.ts" list alternatives.
  if (HOST.test(first) || hasExtension(first) || (/^[A-Z]/.test(first) && LIBRARY.test(last)))
    return undefined;
  if (isFileName(last)) return path;
  if (last.includes("@") || OTHER_PREFIXES.has(first)) return undefined;
  const isFolder = isCode || last === "" || USUAL_FOLDERS.has(first) || /^\.[a-z]/.test(first);
  return isFolder ? path : undefined;
}

export function isFileName(name: string): boolean {
  return hasExtension(name) || PLAIN_FILES.test(name) || DOT_FILE.test(name);
}

function hasExtension(name: string): boolean {
  const dot = name.lastIndexOf(".");
  return dot > 0 && EXTENSIONS.has(name.slice(dot + 1));
}
