import { describe, expect, it } from "vitest";
import { claimIn } from "./claim";

describe("claimIn", () => {
  it.each([
    ["Jon lives in Porto", "Jon", "location", "Porto"],
    ["Jon moved to Graz.", "Jon", "location", "Graz"],
    ["Ana's editor is Vim", "Ana", "editor", "Vim"],
    ["The editor of Ana is Vim", "Ana", "editor", "Vim"],
    ["My editor is Vim", "user", "editor", "Vim"],
    ["Ana works at Initech", "Ana", "employer", "Initech"],
    ["Ana joined Globex last month", "Ana", "employer", "Globex"],
    ["The API listens on port 80", "API", "port", "80"],
    ["API port: 81", "API", "port", "81"],
    ["The API's rate limit is 100 requests per minute", "API", "rate limit", "100 requests per minute"],
    ["Standup moved to 10:00", "Standup", "time", "10:00"],
    ["Priya is our tech lead", "team", "tech lead", "Priya"],
    ["The timeout is 5s in staging", "team", "timeout in staging", "5s"],
    ["Logs are kept for 30 days", "Logs", "retention", "30 days"],
  ])("reads one value in %j", (text, entity, attribute, value) => {
    expect(claimIn(text)).toEqual({ entity, attribute, value, multiValued: false });
  });

  it.each([
    "Billing uses Postgres",
    "Mira likes spicy food",
    "Mira speaks French",
    "Mira owns a bike",
    "Mira's hobbies are chess and rowing",
    "Jon also lives in Graz",
  ])("leaves room for more values in %j", (text) => {
    expect(claimIn(text)?.multiValued).toBe(true);
  });

  it.each([
    "Jon lives in Porto and works at Initech",
    "Jon lives in Porto. Bo lives in Graz.",
    "Does Jon live in Porto?",
    "Jon will move to Graz",
    "Jon used to live in Porto",
    "Jon doesn't live in Porto",
    "I think Jon lives in Porto",
    "It is in Porto",
    "The API is slow",
    "Deployed v1.2",
    "Fact number 1",
    "Use tabs",
    "",
  ])("reads none in %j", (text) => {
    expect(claimIn(text)).toBeUndefined();
  });
});
