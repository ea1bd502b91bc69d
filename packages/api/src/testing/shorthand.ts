/** The fields that give one entity's attribute a value. */
export function claim(value: string, entity = "Ana"): { entity: string; attribute: string; value: string } {
  return { entity, attribute: "setting", value };
}

export function codesOf(answer: { reasons: { code: string }[] }): string[] {
  return answer.reasons.map((reason) => reason.code);
}

export function idsOf(list: { items: { id: string }[] }): string[] {
  return list.items.map((item) => item.id);
}

export function statusesOf(answers: { status: number }[]): number[] {
  return answers.map((answer) => answer.status).sort();
}

export const PRIVATE = { store: "private" };

/** Turns that alternate between the user and the assistant. */
export function talk(...texts: string[]): { role: string; text: string }[] {
  return texts.map((text, index) => ({ role: index % 2 === 0 ? "user" : "assistant", text }));
}
