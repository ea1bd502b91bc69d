import { describe, expect, it } from "vitest";
import { hostOf, isPrivateHost, isPublicAddress } from "./public-address";

// Strings only: nothing here is looked up or connected to.
const words = (text: string): string[] => text.trim().split(/\s+/);

describe("isPublicAddress", () => {
  it.each(
    words(`
      127.0.0.1 127.9.9.9 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.7.7 100.64.0.1 0.0.0.0 0.1.2.3
      224.0.0.1 255.255.255.255 198.18.0.1 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd12:3456::1 fec0::1 ff02::1
      ::ffff:127.0.0.1 ::ffff:a01:203 ::ffff:169.254.7.7 ::ffff:0.0.0.0 ::7f00:1 64:ff9b::a01:203 2002:a01:203::1
      nonsense`),
  )("refuses %s", (address) => expect(isPublicAddress(address)).toBe(false));

  it.each(words("93.184.216.34 172.32.0.1 2606:2800:220:1::1 ::ffff:93.184.216.34 64:ff9b::5db8:d822"))(
    "accepts %s",
    (address) => expect(isPublicAddress(address)).toBe(true),
  );
});

describe("isPrivateHost", () => {
  it.each(
    words(`
      localhost LOCALHOST. app.localhost 2130706433 0x7f.1 0177.0.0.1 127.1 0 [::1] [::ffff:10.0.0.1]
      hooks.example.com@10.0.0.1 １２７.０.０.１`),
  )("sees through %s", (host) => expect(isPrivateHost(hostOf(`http://${host}/hook`))).toBe(true));

  it.each(words("hooks.example.com localhost.example.com 93.184.216.34"))("leaves %s open", (host) =>
    expect(isPrivateHost(hostOf(`https://${host}/hook`))).toBe(false),
  );
});
