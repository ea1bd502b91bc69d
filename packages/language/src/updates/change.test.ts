import { describe, expect, it } from "vitest";
import { changeIn } from "./change";

describe("changeIn", () => {
  it.each([
    ["We moved from sessions to JWT", { from: "sessions", to: "JWT" }],
    ["We moved login from sessions to JWT last week.", { topic: "login", from: "sessions", to: "JWT" }],
    ["We moved to JWT from sessions for login", { topic: "login", from: "sessions", to: "JWT" }],
    [
      "Auth has been migrated from cookies to JWTs, so the middleware can go.",
      { topic: "Auth", from: "cookies", to: "JWTs" },
    ],
    ["Login now uses JWT", { topic: "Login", to: "JWT" }],
    ["Login now uses JWT instead of sessions", { topic: "Login", from: "sessions", to: "JWT" }],
    ["We replaced Moment with Luxon in the dashboard", { topic: "dashboard", from: "Moment", to: "Luxon" }],
    ["Jest was replaced by Vitest", { from: "Jest", to: "Vitest" }],
    ["Renamed getUser to fetchUser", { from: "getUser", to: "fetchUser" }],
    ["The timeout went from 30s to 60s", { topic: "timeout", from: "30s", to: "60s" }],
    ["We no longer use Redis", { from: "Redis" }],
    ["We migrated away from Heroku", { from: "Heroku" }],
    ["We stopped using feature branches", { from: "feature branches" }],
    ["Removed Redis from the billing service", { topic: "billing service", from: "Redis" }],
    ["We dropped Jest. We now use Vitest.", { from: "Jest", to: "Vitest" }],
  ])("reads %j", (text, change) => {
    expect(changeIn(text)).toEqual(change);
  });

  it.each([
    "Login uses JWT",
    "Use pnpm instead of npm",
    "We will move from Jest to Vitest",
    "We want to move from Jest to Vitest",
    "We are moving from Jest to Vitest",
    "We did not move from Jest to Vitest",
    "We haven't moved from Jest to Vitest",
    "Did we move from Jest to Vitest?",
    "If we moved from Jest to Vitest, tests would be faster",
    "The SDK now also supports Deno",
    "Removed the unused import",
    "Ana flew from Rome to Oslo",
    "The script moves rows from staging to production",
  ])("finds none in %j", (text) => {
    expect(changeIn(text)).toBeUndefined();
  });
});
