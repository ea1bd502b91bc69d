import type { Clash, Fact } from "./fact";
import { isPerson, nestingOf } from "./names";
import { isKnownOption, rivalryOf } from "./options";
import { acrossWordings, reachOf } from "./reach";
import { haveOneOwner, isSameTopic, isWholeTeam } from "./topic";
import { adds, isList, isMeasured, isSameValue, periodOf, type Value, versionIn } from "./values";

/** Subjects that use many things at once, so that 改用B does not say which of them went. */
const BROAD = /(?:服务|系统|平台|项目|应用|[前后]端|客户端|团队|组)$|^$/;
const PLACE = /位置|地点|老家|总部/;
/** Their values are names, in either script. */
const NAMED = /^位置|地点|单位|学校|部门|职位|名字|手机|[人者司偶友]$/;

/** Whether one fact leaves no room for an earlier one. */
export function clashOf(now: Fact, before: Fact): Clash {
  if (!haveOneOwner(now.topic, before.topic)) return undefined;
  const same = isSameTopic(now.topic, before.topic);
  if (before.denied)
    return same && !now.denied && isSameValue(now.value, before.value) ? "certain" : undefined;
  if (!now.denied && isSameValue(now.value, before.value)) return undefined;

  const gone = now.denied ? now.value : now.from;
  if (gone) {
    const reach = () => (same ? "certain" : reachOf(now, before));
    if (isNameOf(gone, before)) return reach();
    if (isList(before.value) && adds(before.value, gone)) return reach() && "doubtful";
  }
  if (now.denied) return undefined;
  if (!same) return acrossWordings(now, before);
  const clash = ofValues(now, before);
  // The change started from some other value than the one that is known.
  return clash && now.from && before.holds !== "one" ? "doubtful" : clash;
}

/** A value that is given up may be named more briefly or more fully: Node for Node 18, 服务端session for session. */
function isNameOf(gone: Value, { value, holds }: Fact): boolean {
  if (isSameValue(gone, value) || versionIn(value)?.name === gone.key) return true;
  if (holds === "many" || isList(value) || isList(gone)) return false;
  const [a, b] = [gone, value].map(({ key }) => key.replace(/^[^ -~]+(?=[a-z])/, ""));
  return (
    (a === b && [gone, value].some(({ shape }) => shape === "latin")) ||
    (holds === "one" && gone.shape === "words" && value.key.startsWith(gone.key))
  );
}

function ofValues(now: Fact, before: Fact): Clash {
  const [value, old] = [now.value, before.value];
  if (before.holds === "many" || (now.holds === "many" && !now.from)) return undefined;
  if (adds(old, value) || adds(value, old))
    return now.changed && now.holds === "one" ? "doubtful" : undefined;
  const rivals = Boolean(rivalryOf(value.text, old.text));
  if (now.holds === "many" && !rivals) return undefined;
  if (isMeasured(value) || isMeasured(old)) {
    if (!value.shape.split(" ").some((shape) => old.shape.includes(shape)) && !isBare(value, old))
      return rivals ? "doubtful" : undefined;
    const periods = new Set([periodOf(value), periodOf(old)].filter(Boolean));
    // A monthly price and a yearly one can stand side by side.
    if (periods.size > 1 && (!now.changed || value.shape === "money")) return "doubtful";
    if (!now.changed && value.shape !== old.shape && !isBare(value, old)) return "doubtful";
  } else if (
    !rivals &&
    isKnownOption(value.text) &&
    isKnownOption(old.text) &&
    !(now.topic.known && now.holds === "one" && before.holds === "one" && !PLACE.test(now.topic.attribute))
  )
    return undefined;

  if (now.holds === "choice" || before.holds === "choice") return ofChoices(now, before, rivals);
  if (now.changed) return isList(old) && !isList(value) ? "doubtful" : "certain";
  if (PLACE.test(now.topic.attribute) && !rivals) {
    const nested = nestingOf(value.text, old.text);
    if (nested !== "apart") return nested === "unsure" ? "doubtful" : undefined;
  }
  const alike = value.shape === old.shape || isBare(value, old) || rivals || NAMED.test(now.topic.attribute);
  const single = now.recent || (now.holds === "one" && before.holds === "one");
  return alike && single && !isList(old) ? "certain" : "doubtful";
}

/** 端口 or 人数 may be given with its unit or without. */
function isBare(a: Value, b: Value): boolean {
  return isMeasured(a) && isMeasured(b) && [a, b].some(({ shape }) => shape === "number");
}

function ofChoices(now: Fact, before: Fact, rivals: boolean): Clash {
  const { topic } = now;
  const alternatives = rivals || isMeasured(now.value);
  const narrow =
    Boolean(topic.attribute) || !(BROAD.test(topic.subject) || isWholeTeam(topic) || isPerson(topic.subject));
  if (isList(before.value)) return now.changed ? "doubtful" : undefined;
  const ofOneKind = now.value.shape === "words" && now.value.key.slice(-2) === before.value.key.slice(-2);
  if (now.changed) return alternatives || narrow || ofOneKind ? "certain" : "doubtful";
  if (now.recent && (alternatives || topic.known)) return "certain";
  return alternatives || topic.known || (now.recent && narrow) ? "doubtful" : undefined;
}
