/** Idioms and shorthand, in the plain words that the reader knows. */
const REWORDINGS: [RegExp, string][] = [
  [/'s (?=been |no longer |now |moved |switched )/, " has "],
  [/ has (?=no longer |now [^a-z])/, " is "],
  [/ cannot (?:stand|bear) /, " hates "],
  [/^(?:please )?(?:call|address|refer to) me (?:as )?/i, "I am called "],
  [/ turned (?=\d+\b)/, " is now "],
  [/ (?:became|has become) /, " is now "],
  [/ got (?=(?:married|engaged|divorced)\b)/, " is now "],
  // With "not" apart from it, the verb keeps the ending by which it is found.
  [/ does not have /, " not has "],
  [/ does not ((?:[a-z]+ly )?[a-z]+)/, " not $1s"],
  [/ (?:went|gone) over to /, " switched to "],
  [/\b(?:users|people|we) (now )?(?:log in|sign in|authenticate) (?:with|via|using) /i, "login $1uses "],
  [/ takes? place /, " is "],
  [/ (?:changed|updated): (?=\S+(?: \S+)?$)/, " changed to "],
  [/(?::| is|(?: \w+ed)?(?: from)?) (\S+(?: [a-z]+)?) (?:->|=>|→) /, " changed from $1 to "],
  [/^there (?:is|are) ((?:now )?\S+ [a-z]+s) (?:on|in) (.+)$/i, "$2 has $1"],
  [/^(.+) (?:is|are) (now )?(\S+)'s responsibility$/, "$3 $2owns $1"],
];
/** "The timeout was 30s, but now it is 45s" is one change, and not a past state beside a present one. */
const WAS_AND_IS =
  /^(.+?) (?:was|were|used to (?:be|([a-z]+)(?: (?:in|at|on|for))?)) (.+?)(?:,| and| but|, and|, but) (?:(?:it|they|we|he|she|I) )?(?:(?:is|are) )?now (?:(?:it|they|we|he|she|I) )?(?:(?:is|are) )?(.+)$/;

export function reworded(sentence: string): string {
  const [, subject, verb, was, is] = WAS_AND_IS.exec(sentence) ?? [];
  if (subject) return `${subject} now ${verb ? "" : "is "}${is}, previously ${was}`;
  return REWORDINGS.reduce((words, [idiom, plain]) => words.replace(idiom, plain), sentence);
}
