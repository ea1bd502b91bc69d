import { expect, test } from "vitest";
import { projectNamed } from "./project";

test.each([
  "github.com/acme/web",
  "GitHub.com/Acme/web.git",
  "git@github.com:acme/web.git",
  "github.com:acme/web",
  "ssh://git@ssh.github.com:443/acme/web.git",
  " https://ana:token@github.com/acme/web/ ",
])("%s is a remote", (setting) => {
  expect(projectNamed(setting)).toBe("github.com/acme/web");
});

test.each(["commit:4b825dc6", "Billing", "Acme/Web", "Next.js", "支付"])("%s is a name", (setting) => {
  expect(projectNamed(setting)).toBe(setting);
});
