import { expect, test } from "vitest";
import { isManifest, parseManifest, readManifest } from "./index";

const PYPROJECT = `
[project]
dependencies = ["Flask_Login>=0.6", "httpx[http2]; python_version > '3.9'"]
optional-dependencies.docs = ["mkdocs"]
scripts.serve = "app:main"
[dependency-groups]
dev = ["ruff", { include-group = "docs" }]
[tool.poetry.dependencies]
python = "^3.12"
[tool.poetry.group.test.dependencies]
pytest = "*"`;
const CARGO = `
[dependencies]
serde = "1"
[workspace.dependencies.tokio]
version = "1"
[target.'cfg(unix)'.dev-dependencies]
nix = "0.29"`;
const GO_MOD = `module example.test/web
require example.test/one v1.0.0
require (
  // A remark.
  example.test/two v2.0.0 // indirect
)
exclude (
  example.test/three v1.0.0
)`;

test.each([
  [
    "apps/web/package.json",
    '\uFEFF{"dependencies":{"zod":"4"},"devDependencies":{"@a/b":"1","zod":"4"},"scripts":{"db:seed":"x"}}',
    ["zod", "@a/b"],
    ["db:seed"],
  ],
  ["composer.json", '{"require":{"php":"8","a/b":"1"},"scripts":{"cs":"x"}}', ["a/b"], ["cs"]],
  ["pyproject.toml", PYPROJECT, ["flask-login", "httpx", "mkdocs", "ruff", "pytest"], ["serve"]],
  [
    "requirements-dev.txt",
    "# a\r\n-r b.txt\r\nDjango==5\r\nrq\r\ngit+https://a.test/b",
    ["django", "rq"],
    [],
  ],
  ["Cargo.toml", CARGO, ["serde", "tokio", "nix"], []],
  ["go.mod", GO_MOD, ["example.test/one", "example.test/two"], []],
  ["Gemfile", "gem 'rails'\n# gem 'old'\ngroup :test do\n  gem \"rspec\"\nend", ["rails", "rspec"], []],
  ["Makefile", "CC := cc\nU = a:b\n.PHONY: a\nall lint: x\n\techo a: b\n%.o: %.c\n", [], ["all", "lint"]],
  [
    "justfile",
    'v := "1"\nalias s := ship\n@ship env="dev": test\n  echo a: b\ntest:',
    [],
    ["ship", "test", "s"],
  ],
])("reads %s", (path, text, dependencies, scripts) => {
  expect(isManifest(path)).toBe(true);
  expect(readManifest(path, text)).toEqual({ dependencies, scripts });
});

test("leaves out other files, and other people's manifests", () => {
  expect(["package-lock.json", "node_modules/a/package.json", "notes.txt"].filter(isManifest)).toEqual([]);
});

test("tells a damaged manifest from an empty one", () => {
  expect(parseManifest("package.json", "<<<<<<< HEAD")).toBeUndefined();
  expect(readManifest("Cargo.toml", "[[[")).toEqual({ dependencies: [], scripts: [] });
  expect(parseManifest("package.json", "null")).toEqual({ dependencies: [], scripts: [] });
});
