// biome-ignore-all lint/suspicious/noTemplateCurlyInString: shell references are among the cases
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dropSecrets, isSecretName, SECRET_MARK } from "./secrets";

/** Each secret stands between « and ». */
const LABELLED = [
  "export API_KEY=«abc123def456»",
  'DB_PASSWORD="«correct horse»" npm start',
  '{"apiKey": "«9f8e7d6c5b»", "region": "eu"}',
  "password: «swordfish»",
  "postgres://app:«s3cr@t!»@db.internal:5432/app",
  "redis://:«hunter2»@cache:6379",
  "Server=db;User Id=sa;Password=«Tr0ub4dor»;Encrypt=true",
  "https://api.example.com/v1?access_token=«a1b2c3d4e5»&page=2",
  "Authorization: Bearer «abc123.def456»",
  "curl -H 'Authorization: Basic «dXNlcjpwYXNz»' https://example.com",
  "curl -u admin:«hunter2» https://example.com",
  "mysql -u root -p«hunter2» app",
  "deploy --token «a1b2c3d4e5f6» --force",
  "deploy --password=«hunter» --force",
  "The password is «hunter2».",
  "The staging password is «swordfish», don't share it",
  "the API key for the billing service is «9f8e7d6c5b4a»",
  "I changed the password to «Winter2026!»",
  "<password>«hunter2»</password>",
  "STRIPE_KEY=«a8Fk29dLq0Zx71Mn»",
  "PGPASSWORD=«postgres» psql",
  "数据库密码是«Abc@12345»，不要外传",
  "密碼：«hunter2»",
  "管理员的密码改成了 «qwe123456»",
  "AWS_SECRET_ACCESS_KEY=«wJalrXUtn/K7MDENG/bPxRfiCY»",
  "aws_secret_access_key = «wJalrXUtn/K7MDENG/bPxRfiCY»",
  "client_secret: '«q8~Zk.29dLq0»'",
  "mongodb+srv://svc:«p%40ss»@cluster0.example.net/db",
  "X-Api-Key: «4f9a1c77e2b04d»",
  '$env:GH_TOKEN = "«abcd1234efgh»"',
  'os.environ["API_KEY"] = "«abcd1234efgh»"',
  "My wifi password's «bluebird77»",
  "Log in as admin with password «Sup3rSecret»",
  "login: admin / pass: «Sup3rSecret»",
  'The root password on the bastion is "«open sesame»"',
  "Use «Zx81!kq0» as the password",
  "Here's the token: «9d8f7a6b5c4d3e2f»",
  "The PIN is «4821»",
  "ALTER USER app WITH PASSWORD '«hunter»';",
  "docker run -e POSTGRES_PASSWORD=«mysecretpw» postgres",
  '{\\"password\\":\\"«hunter2»\\"}',
  "spring.datasource.password=«Pa(ss)w0rd»",
  "- name: DB_PASSWORD\n  value: «hunter2»",
  "//registry.npmjs.org/:_authToken=«0a1b2c3d-4e5f»",
  "DefaultEndpointsProtocol=https;AccountKey=«Eby8vdM02xNOcqFl+/Kbeks==»;EndpointSuffix=core",
  "password:\n«Xk29!pq7»",
  "JWT_SECRET=«supersecret»",
  "账号admin，密码«Admin@123»",
  "我的API密钥为«a1b2c3d4e5f6»。",
  "测试库的 password 是 «test1234»",
  "WiFi密码就是«88888888»",
  "令牌：“«abc123xyz789»”",
  "Cookie: session=«a8Fk29dLq0Zx71Mn»; theme=dark",
  "The password is «correct-horse-battery-staple»",
  "set REDIS_PASSWORD=«r3d1s!»",
  "secret_key = '«django-insecure-9x!2k»'",
  "amqps://worker:«Zx9_k2»@mq.internal/vhost",
  'headers = {"Authorization": "Bearer «a9f8e7d6c5b4»"}',
  "the admin password is: «Tr0ub4dor&3»",
  "Our Grafana token is «8c1f0e5a77d94b21», keep it safe",
  "--api-key=«k9d8s7f6» --verbose",
  "  smtp_password: «mailpass99» # rotate",
  "export SLACK_SIGNING_SECRET='«8f742231b10e8888»'",
  "His passphrase was «tulip-orbit-nine»",
  "jdbc:mysql://db/app?user=app&password=«s3cret»&ssl=true",
  "**Password:** `«Hunter#22»`",
  "服务器root密码为«Root#2026»",
  "新密码设置为«abcd1234»。",
  "AppSecret：«5f2b8c9d0e1a3f4b»",
  "Credentials: deploy / «h8Gk2Lp0qZ!»",
  "Staging login is admin / «Tr0ub4dor&3x»",
  "The creds for the staging box are ci:«hunter22».",
  "Log in with ana@acme.dev / «Winter2026», then change it",
  "Creds: `root` / `«swordfish»`",
  "Grafana login: admin/«admin»",
  "测试账号：admin / «Abc@12345»，不要外传",
  "登录信息：ops / «qwe123456»",
];

const HARMLESS = [
  "We run v2.3.1 since 2026-03-14 on 10.0.4.7:5432",
  "Fixed in 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "The team id is 123e4567-e89b-12d3-a456-426614174000",
  "Clone git@github.com:acme/web.git or ssh://git@host:22/acme/web",
  "http://localhost:4873/@acme/ui",
  "API_KEY=$KEY",
  "API_KEY=${API_KEY}",
  "const token = process.env.TOKEN;",
  "const password = getPassword();",
  "Set API_KEY=<your-key>",
  "api_key: your_api_key_here",
  "postgres://app:${DB_PASSWORD}@db/app",
  "postgres://user:password@localhost/db",
  "Authorization: Bearer <token>",
  "The token is stored in Vault",
  "password is required",
  "The password is hashed.",
  "The password is bcrypt-hashed.",
  "The password is 12 characters long",
  "The password is in 1Password",
  "The API key is OPENAI_API_KEY",
  "max_tokens=4096",
  "token expiry: 3600",
  "password: string",
  "primary_key=id",
  "The secret is patience.",
  "We use sk-learn-based-pipelines-for-ranking",
  "PWD=/home/ana/web",
  "密码必须至少12位",
  "密码是必填项",
  "令牌有效期为3600秒",
  "Tokens expire after 15 minutes; the refresh token is httpOnly.",
  "The password is rotated every 90 days",
  "The access token is short-lived",
  "The key is user_id",
  "Cache key: user:1234:profile:v2",
  "token_type=bearer",
  "password_min_length=12",
  "secret: ${{ secrets.NPM_TOKEN }}",
  "GITHUB_TOKEN=$(gh auth token)",
  "connect(user=user, password=db_password)",
  "client = OpenAI(api_key=api_key)",
  "Pass --password-stdin to docker login",
  "Use the --token flag to authenticate",
  'The secret is named "billing-db"',
  'The API key is "required" for all calls',
  "Password: see the team vault",
  "Send the token to 10.0.4.7:5432",
  "We moved the password to Keycloak.",
  "The token is ERC-20",
  'credentials: "include"',
  "mysql -u root -p app",
  "Bearer tokens go in the Authorization header",
  "sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
  "The key commit is 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "Reset your password at https://id.example.com/reset",
  "We changed the password 2026-03-14",
  "The bypass: use the side door",
  "密码是用bcrypt加密的",
  "密码为8-20位字符",
  "密码90天过期",
  "token是JWT格式",
  "密钥是AES-256加密的",
  "The password is managed by IT.",
  "Passwords are hashed with argon2id",
  "The session token is a JWT",
  "Each token is 4 characters on average",
  "The signing key is rotated yearly.",
  "The secret is 32 bytes",
  "token: optional, defaults to none",
  "if (password === confirm) submit()",
  "PASSWORD_HASH_ROUNDS=12",
  "TOKEN_URL=https://id.example.com/oauth/token",
  "api_key=None",
  "The password is case-sensitive.",
  "The password field is called pwd2",
  "The session is 123e4567-e89b-12d3-a456-426614174000",
  "We pin node20.19.0 in CI",
  "Pin: v2.3.1",
  "密码是由管理员分配的",
  "密钥保存在Vault中",
  "令牌是15分钟有效",
  "The login is SSO / SAML",
  "Login is OAuth2 / SAML2.0",
  "Sign in with Google / Office365",
  "Login: https://id.example.com:8443/v2/login",
  "Login is src/auth2.ts",
  "The login fix is feature/PROJ-1234",
  "Credentials: Vault / 1Password",
  "Credentials: deploy / $DEPLOY_PASSWORD",
  "AWS account: prod / 123456789012",
  "The login is admin / viewer",
  "登录是 LDAP / OAuth2",
];

// Tokens are put together here, so that no scanner takes them for real ones.
const body = (length: number): string => "aB3dE6gH9k".repeat(10).slice(0, length);
const TOKENS = [
  ...[
    "mwk_",
    "mwt_",
    "mwi_",
    "sk-",
    "sk-proj-",
    "sk-ant-api03-",
    "ghp_",
    "github_pat_",
    "glpat-",
    "AIza",
    "xoxb-12-",
    "sk_live_",
    "npm_",
    "hf_",
  ].map((prefix) => prefix + body(36)),
  `AKIA${body(16).toUpperCase()}`,
  `eyJ${body(20)}.eyJ${body(30)}.${body(43)}`,
];
const pemLine = (edge: string): string => `-----${edge} RSA ${"PRIVATE"} KEY-----`;
const PEM = [pemLine("BEGIN"), body(64), body(64), "aB3d==", pemLine("END")];

describe("dropSecrets", () => {
  it.each(LABELLED)("drops only the value in %j", (marked) => {
    expect(dropSecrets(marked.replace(/[«»]/g, "")).text).toBe(marked.replace(/«.*»/, SECRET_MARK));
  });

  it.each(HARMLESS)("leaves %j alone", (text) => {
    expect(dropSecrets(text)).toEqual({ text, found: [] });
  });

  it.each(TOKENS)("knows token %# by its shape", (token) => {
    expect(dropSecrets(`Try ${token}, 或者${token}。`).text).toBe(`Try ${SECRET_MARK}, 或者${SECRET_MARK}。`);
  });

  it.each([
    ["whole", PEM.join("\n")],
    ["escaped", PEM.join("\\n")],
    ["on one line", PEM.join(" ")],
    ["without its end", PEM.slice(0, 3).join("\n")],
    ["without its start", PEM.slice(1).join("\n")],
  ])("drops a private key that is %s", (_, key) => {
    expect(dropSecrets(`Here:\n${key}\nKeep it safe.`)).toEqual({
      text: `Here:\n${SECRET_MARK}\nKeep it safe.`,
      found: ["private_key"],
    });
  });

  it("keeps the host of a webhook", () => {
    const host = "https://hooks.slack.com/services/";
    expect(dropSecrets(`${host}T01/B02/${body(24)}`)).toEqual({
      text: host + SECRET_MARK,
      found: ["webhook"],
    });
  });

  it("names each kind once", () => {
    expect(dropSecrets(`API_KEY=${TOKENS[0]} ${TOKENS[1]} password=hunter2`).found).toEqual([
      "api_key",
      "password",
    ]);
  });

  it("finds nothing more in its own output", () => {
    const piece = fc.constantFrom(
      ...LABELLED.map((marked) => marked.replace(/[«»]/g, "")),
      ...HARMLESS,
      ...TOKENS,
    );
    fc.assert(
      fc.property(fc.array(piece), fc.constantFrom(" ", "\n", ", "), (pieces, separator) => {
        const { text } = dropSecrets(pieces.join(separator));
        expect(dropSecrets(text)).toEqual({ text, found: [] });
      }),
    );
  });
});

describe("isSecretName", () => {
  it.each([
    "password",
    "api key",
    "DB_PASSWORD",
    "clientSecret",
    "GitHub token",
    "password for staging",
    "密码",
    "数据库密碼",
  ])("is true of %j", (name) => {
    expect(isSecretName(name)).toBe(true);
  });

  it.each([
    "password policy",
    "token lifetime",
    "max_tokens",
    "primary key",
    "public key",
    "key",
    "compass",
    "密码策略",
    "location of the password",
  ])("is false of %j", (name) => {
    expect(isSecretName(name)).toBe(false);
  });
});
