import { type HookEvent, readHookEvent } from "@memwarden/formats/hooks/index";
import { parseJson } from "@memwarden/formats/transcripts/index";
import { msLeft } from "./budget";

export async function readEvent(): Promise<HookEvent> {
  const event = readHookEvent(await readStdin());
  if (!event) {
    throw new Error(
      "Standard input held no hook event. Expected JSON with `hook_event_name` and `session_id`.",
    );
  }
  return event;
}

/** Answers as soon as the JSON is whole, since the tool may never close the pipe. */
function readStdin(): Promise<unknown> {
  return new Promise((resolve) => {
    let text = "";
    const giveUp = (): void => resolve(undefined);
    setTimeout(giveUp, msLeft());
    process.stdin.setEncoding("utf8").on("end", giveUp).on("error", giveUp);
    process.stdin.on("data", (chunk: string) => {
      text += chunk;
      const json = chunk.trimEnd().endsWith("}") && parseJson(text.trim());
      if (json) resolve(json);
    });
  });
}
