import type { Statement } from "./statement";

const DETERMINER = /^(?:the|our|this) /i;

/** What a statement is about, as written: "login" in "login uses JWT" and in "we use JWT for login". */
export function topicOf({ subject, scope }: Statement): string | undefined {
  const topic = subject && !/^I$/i.test(subject) ? subject : scope.replace(/^\w+ /, "");
  return topic.replace(DETERMINER, "") || undefined;
}
