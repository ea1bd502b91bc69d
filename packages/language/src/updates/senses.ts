import { anyOf, listOf, pattern } from "../text/patterns";

/** Names for one thing, in both languages. */
const SPELLINGS = listOf(`
  postgres; postgresql
  mongo; mongodb
  kubernetes; k8s
  node; nodejs
  session; 会话
  jwt; json web token
  login; log in; logs in; logging in; logged in; sign in; signs in; signing in; signed in; signin; auth; authentication; authenticate; 登录; 登陆; 认证; 鉴权`).map(
  (line) => {
    const names = line.split("; ");
    return { names, form: pattern`(?<![a-z])(?:${names.join("|").replaceAll(" ", "[ -]")})s?(?![a-z])` };
  },
);

/** A session is also a meeting, a conversation or a terminal. */
const OTHER_SENSES = new RegExp(
  `${anyOf(`
    therapy, training, coaching, mentoring, tutoring, study, practice, gym, yoga, workout, pairing, programming, planning,
    brainstorming, grooming, refinement, review, feedback, onboarding, interview, working, debugging, breakout, poster,
    conference, recording, photo, gaming, jam, q&a, chat, agent, coding, tmux, screen, ssh, shell, terminal, repl`)} sessions?|sessions? (?:with (?:the |my )?(?:therapist|coach|trainer)|(?:is|are) on \\w+days?)|(?:客服|聊天|对话|终端|ssh ?|tmux ?)会话`,
  "gi",
);

/** All the names of the thing that a phrase names. */
export function spellingsOf(phrase: string): string[] {
  return SPELLINGS.find(({ form }) => phrase.replace(form, "") === "")?.names ?? [];
}

/** All the names of the things that a phrase mentions. */
export function spellingsWithin(phrase: string): string[] {
  return SPELLINGS.flatMap(({ names, form }) => (form.test(phrase) ? names : []));
}

export function mentionOneThing(a: string, b: string): boolean {
  return SPELLINGS.some(({ form }) => form.test(a) && form.test(b));
}

/** A text without the phrases in which a word means something else than the tool of that name. */
export function withoutOtherSenses(text: string): string {
  return text.replace(OTHER_SENSES, " ");
}
