import { expect, test } from "vitest";
import { capTrust, isLessTrusted, type Trusted } from "./trust";

const inferred: Trusted = { approvedAt: null, confidence: 0.6, version: { evidence: "inferred" } };
const observed: Trusted = { approvedAt: null, confidence: 0.1, version: { evidence: "observed" } };
const approved: Trusted = { ...inferred, approvedAt: new Date(0), confidence: 0.98 };

test("trust is the class of evidence, not the number", () => {
  expect(isLessTrusted(inferred, observed)).toBe(true);
  expect(isLessTrusted(observed, observed)).toBe(false);
  expect(isLessTrusted(observed, approved)).toBe(true);
});

test("a modest claim is believed, and a bold one is capped", () => {
  expect(capTrust({ evidence: "imported", confidence: 0.57 }, []).confidence).toBe(0.57);
  expect(capTrust({ evidence: "imported", confidence: 1 }, []).confidence).toBe(0.7);
});

test("sources lower trust, and never raise it", () => {
  expect(capTrust({ evidence: "user_stated" }, [inferred, observed])).toEqual({
    evidence: "inferred",
    confidence: 0.1,
  });
  expect(capTrust({ evidence: "observed" }, [approved])).toEqual({ evidence: "observed", confidence: 0.8 });
});
