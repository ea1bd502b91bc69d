import type { Context, System } from "../context";
import { isIdentifier, isText, maskingFields } from "./fields";
import { numbersIn, recognise, withKnownNumbers } from "./known-numbers";
import { isPlainObject, mapStrings } from "./map-strings";
import { Masker } from "./masker";
import { type TeamKey, teamKeyOf } from "./team-key";

const SEARCH_FIELDS = ["query", "search", "task"];

/**
 * What every door does before it calls an operation. The context that it answers with carries the originals,
 * and `keepOriginals` stores those whose text is stored.
 */
export async function maskInput<Input>(
  context: Context,
  input: Input,
): Promise<{ context: Context; input: Input }> {
  const { teamId } = context.actor;
  const key = await teamKeyOf(context, teamId);
  const maskWith = async (
    masker: Masker,
    inClear?: Set<string>,
  ): Promise<{ context: Context; input: Input }> => ({
    context: { ...context, sent: { senderId: context.actor.id, masker } },
    input: await mask(context, { key, masker, inClear }, input),
  });

  // Most requests hold nothing personal, and need not wait for the team's rules.
  const plain = maskerWith(key, []);
  const masked = await maskWith(plain);
  if (plain.originals.size === 0) return masked;
  const { allowed, predatesMasking } = await rulesOf(context, teamId);
  const inClear = predatesMasking ? await filedInClear(context, plain, input) : undefined;
  return allowed.length > 0 || inClear?.size ? maskWith(maskerWith(key, allowed), inClear) : masked;
}

/** For text that arrives by no door's fields: a parsed file, an archive or a language model's answer. */
export async function maskerOf(system: System, teamId: string): Promise<Masker> {
  return maskerWith(await teamKeyOf(system, teamId), (await rulesOf(system, teamId)).allowed);
}

export async function maskAnswer<Answer>(system: System, teamId: string, answer: Answer): Promise<Answer> {
  const masker = await maskerOf(system, teamId);
  return mapStrings(answer, (text) => masker.text(text));
}

function maskerWith(key: TeamKey, allowed: string[]): Masker {
  return new Masker({ key: key.digest("placeholders", ""), allowed: new Set(allowed) });
}

async function mask<Input>(
  context: Context,
  { key, masker, inClear }: { key: TeamKey; masker: Masker; inClear?: Set<string> },
  input: Input,
): Promise<Input> {
  const numbers = new Set<string>();
  const maskField = maskingFields(masker);
  const masked = mapStrings(input, (text, path, siblings) => {
    if (inClear?.has(text) && isIdentifier(path)) return text;
    const result = maskField(text, path, siblings);
    if (isText(path)) for (const number of numbersIn(result)) numbers.add(number);
    return result;
  });
  if (numbers.size === 0) return masked;

  const isSearch = isPlainObject(input) && SEARCH_FIELDS.some((field) => input[field]);
  const known = await recognise(context, { key, masker }, [...numbers], { isSearch });
  if (known.size === 0) return masked;
  return mapStrings(masked, (text, path) => (isText(path) ? withKnownNumbers(text, known, masker) : text));
}

async function rulesOf(
  { db }: System,
  teamId: string,
): Promise<{ allowed: string[]; predatesMasking: boolean }> {
  const [rules] = await db.$queryRaw<[{ allowed: string[]; predatesMasking: boolean }]>`
    SELECT "predatesMasking", ARRAY(SELECT matches FROM allowed_value WHERE "teamId" = team.id) AS allowed
    FROM team WHERE id = ${teamId}`;
  return rules;
}

/** A subject or a session that was stored before masking existed keeps its name, or its memory would be out of reach. */
async function filedInClear({ db, actor }: Context, masker: Masker, input: unknown): Promise<Set<string>> {
  const names = new Set<string>();
  mapStrings(input, (text, path) => {
    if (isIdentifier(path) && masker.identifier(text) !== text) names.add(text);
    return text;
  });
  if (names.size === 0) return names;
  const { teamId } = actor;
  const rows = await db.$queryRaw<{ name: string }[]>`
    SELECT given.name FROM unnest(${[...names]}::text[]) AS given(name)
    WHERE EXISTS (SELECT FROM shelf WHERE "teamId" = ${teamId} AND subject = given.name)
      OR EXISTS (SELECT FROM session WHERE "teamId" = ${teamId} AND given.name IN (session.name, subject))
      OR EXISTS (SELECT FROM document WHERE "teamId" = ${teamId} AND given.name IN (path, subject))`;
  return new Set(rows.map(({ name }) => name));
}
