import { expect, test } from "vitest";
import { readSettings } from "../services/settings";
import { tokenNeeded } from "../sign-in/setup-token";
import { clientAddress } from "./client-address";
import { hostProblem } from "./known-host";
import { requireOwnOrigin } from "./own-origin";
import { siteOf } from "./site";

const site = (variables = {}) => siteOf(readSettings(variables));
const OPEN = { HOST: "0.0.0.0" };

test.each([
  [
    {},
    "localhost:8080 LOCALHOST localhost. 127.0.0.1:7420 [::1]:7420 app.localhost",
    "other.example localhost.other.example 127.0.0.1.other.example memwarden:7420 a@localhost",
  ],
  [
    OPEN,
    "192.168.1.20:7420 [fd00::2]:80 memwarden:7420 host.docker.internal nas.local",
    "other.example other.example. local.other.example",
  ],
  [
    { MEMWARDEN_PUBLIC_URL: "https://Memory.example.com" },
    "memory.example.com:443 127.0.0.1:7420",
    "example.com",
  ],
  [{ MEMWARDEN_ALLOWED_HOSTS: "A.example, *.b.example" }, "a.example x.b.example", "x.a.example xb.example"],
])("with %o, it answers to %s only", (variables, known, unknown) => {
  const hosts = `${known} ${unknown}`.split(" ");
  expect(hosts.filter((host) => !hostProblem(site(variables), new Headers({ host }))).join(" ")).toBe(known);
});

test("a page is the server's own at a mapped port or an address, but not at the port next door", () => {
  const check = (host: string, origin: string) => () =>
    requireOwnOrigin(site(OPEN), new Headers({ host, origin }));
  expect(check("localhost:8080", "http://localhost:8080")).not.toThrow();
  expect(check("192.168.1.20:7420", "http://192.168.1.20:7420")).not.toThrow();
  expect(check("localhost:8080", "http://localhost:3000")).toThrow("MEMWARDEN_PUBLIC_URL");
});

test("the client is the nearest hop that is no trusted proxy, and an IPv6 network is one client", () => {
  const of = (hops: string, proxies = "") =>
    clientAddress(site({ MEMWARDEN_TRUSTED_PROXIES: proxies }), new Headers({ "x-forwarded-for": hops }));
  expect(of("192.0.2.9, 127.0.0.1")).toBe("127.0.0.1");
  expect(of("192.0.2.9, 192.0.2.1:5000, 10.1.2.3, ::ffff:127.0.0.1", "::1, 127.0.0.1, 10.0.0.0/8")).toBe(
    "192.0.2.1",
  );
  expect(of("192.0.2.9, nonsense, 10.1.2.3", "10.0.0.0/8")).toBe("10.1.2.3");
  expect(of("2001:db8:0:1::1")).toBe(of("[2001:db8:0:1::2]:443"));
  expect(of("2001:db8:0:1::1")).not.toBe(of("2001:db8:0:2::1"));
});

test("the setup token is needed wherever another machine may be asking", () => {
  const needed = (variables = {}, hops = "127.0.0.1") =>
    tokenNeeded(site(variables), "empty", new Headers({ "x-forwarded-for": hops }));
  for (const HOST of ["", "localhost", "::1"]) expect(needed({ HOST })).toBeUndefined();
  for (const variables of [
    OPEN,
    { HOST: "::" },
    { MEMWARDEN_PUBLIC_URL: "https://a.example" },
    { MEMWARDEN_ALLOWED_HOSTS: "a.example" },
  ])
    expect(needed(variables)).toBe("printed");
  expect(needed({}, "192.0.2.1, 127.0.0.1")).toBe("printed");
});

test.each([
  ["MEMWARDEN_ALLOWED_HOSTS", "https://a.example", "must be a name"],
  ["MEMWARDEN_TRUSTED_PROXIES", "nginx", "must be an address"],
  ["MEMWARDEN_OIDC_ISSUER", "login", "must look like"],
  ["MEMWARDEN_OIDC_ISSUER", "http://login.example.com", "must look like"],
  ["MEMWARDEN_OIDC_ISSUER", "https://login.example.com", "must be set together"],
])("%s=%s stops the start", (name, value, problem) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} ${problem}`);
});
