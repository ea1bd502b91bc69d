import type { Restored } from "@memwarden/engine";
import type { InputFile } from "@memwarden/formats/imports/records";
import { saveFile } from "./save-file";

export type { Restored };

function post(teamId: string, route: string, body?: Blob): Promise<Response> {
  return fetch(`/api/archive${route}`, { method: "POST", headers: { "x-memwarden-team": teamId }, body });
}

async function messageOf(response: Response): Promise<string> {
  const body: { message?: string } = await response.json().catch(() => ({}));
  return body.message ?? `${response.status} ${response.statusText}`;
}

export async function downloadArchive(teamId: string, subject?: string): Promise<Blob> {
  const query = subject === undefined ? "" : `?${new URLSearchParams({ subject })}`;
  const response = await post(teamId, `/exports/portable${query}`);
  if (!response.ok) throw new Error(await messageOf(response));
  const zip = await response.blob();
  saveFile("memwarden-export.zip", zip);
  return zip;
}

/** Refused unless a lead is signed in to an empty team. The same files can then be imported like any others. */
export async function tryRestore(
  teamId: string,
  files: InputFile[],
  { dryRun = false }: { dryRun?: boolean } = {},
): Promise<Restored | { refused: string }> {
  const { zipToRestore } = await import("@memwarden/formats/portable/zip");
  const zip = zipToRestore(files);
  if ("refused" in zip) return zip;
  const response = await post(
    teamId,
    `/restores?dryRun=${dryRun}`,
    new Blob([zip as Uint8Array<ArrayBuffer>]),
  );
  if (response.ok) return response.json();
  if (response.status === 403 || response.status === 409) return { refused: await messageOf(response) };
  throw new Error(await messageOf(response));
}
