import { describe, expect, test } from "vitest";
import { anchorsIn } from "./find";
import { anchorGiven } from "./given";

const named = (text: string) => anchorsIn(text).map(({ type, name }) => `${type} ${name}`);

describe("anchorsIn", () => {
  test.each([
    ["Login lives in src/auth/session.ts.", ["file src/auth/session.ts"]],
    ["See ./docs/setup.md:12, and (config.yaml).", ["file docs/setup.md", "file config.yaml"]],
    ["Routers are in packages/api and migrations/.", ["file packages/api", "file migrations/"]],
    ["Never edit `gen/**/*.pb.go` or **Dockerfile**.", ["file gen/**/*.pb.go", "file Dockerfile"]],
    ["Keys go in .env.local, CI in .github/workflows.", ["file .env.local", "file .github/workflows"]],
    ["The page is app/(shop)/[id]/page.tsx", ["file app/(shop)/[id]/page.tsx"]],
    ["Read `docs/release notes.md` first", ["file docs/release notes.md"]],
    ["Start with `bin/serve config/dev.toml`", ["file bin/serve", "file config/dev.toml"]],
    [
      "登录逻辑在src/auth/login.py里，见docs/设计文档.md。",
      ["file src/auth/login.py", "file docs/设计文档.md"],
    ],
    ["组件都放在src/components目录下", ["file src/components"]],
    ["See src/cart.ts#total and docs/a.md#usage", ["symbol src/cart.ts#total", "file docs/a.md"]],
    [
      "Call `charge`, then refund() or sendReceipt.",
      ["symbol charge", "symbol refund", "symbol sendReceipt"],
    ],
    [
      "OrderQueue reads MAX_RETRIES via load_env",
      ["symbol OrderQueue", "symbol MAX_RETRIES", "symbol load_env"],
    ],
    ["Use `Ledger.commit()` and `retry(job, 3)`", ["symbol commit", "symbol retry"]],
    ["先调用validateOrder再写库", ["symbol validateOrder"]],
    ["Run npm run db:seed, then pnpm lint.", ["script db:seed", "script lint"]],
    ["`pnpm --filter web preview` or `yarn workspace api serve`", ["script preview", "script serve"]],
    ["`make -C infra plan && just ship`", ["script plan", "script ship"]],
    ["Always run make proto before pushing; CI does make test.", ["script proto", "script test"]],
    ["提交前执行pnpm verify即可", ["script verify"]],
  ])("%s", (text, expected) => {
    expect(named(text)).toEqual(expected);
  });

  test.each([
    "See https://example.com/docs/setup.md?user_id=1 or github.com/acme/web.",
    "GET /api/users returns `application/json` and/or text, 24/7, over TCP/IP.",
    "We use Node.js 20.11.1, React/Next.js and Hapi.js, e.g. on macOS.",
    "Keys are in ~/.ssh/config, /etc/app/keys.json, ../other/a.ts and C:\\app\\a.ts.",
    "Install @acme/ui and `@types/node`; write to ana_lee@example.com.",
    "TypeScript, GitHub, PostgreSQL, OAuth and iPhone APIs, says McKay.",
    "We use pnpm for installs, so make sure to just run `pnpm install` or `npm ci`.",
    "Make test data small, make build times short, and just test it.",
    "Rebase on `origin/main`, never `main`, for the file(s) on 2031/04/05.",
    "前端/后端都用中文注释，输入/输出要校验。",
  ])("finds none in: %s", (text) => {
    expect(named(text)).toEqual([]);
  });

  test("names each once, and at most twenty", () => {
    const text = Array.from({ length: 60 }, (_, index) => `src/f${index >> 1}.ts`).join(" ");
    expect(named(text)).toEqual(Array.from({ length: 20 }, (_, index) => `file src/f${index}.ts`));
  });
});

test.each([
  ["./src/a.ts:40", "file", "src/a.ts"],
  ["src\\a.ts#L4-L9", "file", "src/a.ts"],
  ["src/**/*.sql", "file", "src/**/*.sql"],
  ["LICENSE", "file", "LICENSE"],
  ["user_model.py", "file", "user_model.py"],
  ["notes/c#intro.md", "file", "notes/c#intro.md"],
  ["src/a.ts#Cart.total()", "symbol", "src/a.ts#Cart.total"],
  ["createSession", "symbol", "createSession"],
  ["login()", "symbol", "login"],
])("anchorGiven reads %s", (anchor, type, name) => {
  expect(anchorGiven(anchor)).toEqual({ type, name });
});
