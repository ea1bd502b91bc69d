import { withAbsoluteDates } from "@memwarden/language/dates/absolute";
import { changedMemories } from "./changed-memories";
import type { Dreaming } from "./dreaming";
import { revise } from "./revise";

/** "Last week" is true for a week. It becomes the date that it meant when and where it was said. */
export async function dateMemories(dreaming: Dreaming): Promise<void> {
  for await (const memories of changedMemories(dreaming, { layer: "long_term" })) {
    for (const memory of memories) {
      const { version } = memory;
      // A person's edit keeps the event time, but speaks from the day on which it was made.
      const at = version.userId && version.number > 1 ? version.createdAt : version.observedAt;
      const dated = (text: string): string =>
        withAbsoluteDates(text, { at, timeZone: version.timeZone ?? "UTC" });
      const content = { text: dated(version.text), why: version.why && dated(version.why) };
      // A value that its writer gave must go on being found in the text.
      const losesValue = !version.claimDerived && version.value && dated(version.value) !== version.value;
      if (losesValue || (content.text === version.text && content.why === version.why)) continue;
      await dreaming.step(dreaming.context, (ledger) => revise(ledger, { type: "dated", memory, content }));
      if (!(await dreaming.goesOn())) return;
    }
  }
}
