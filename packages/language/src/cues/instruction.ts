import { anyOf, pattern } from "../text/patterns";
import { type Cue, cueOf, findCue } from "./cue";
import { CLAUSE_START, NEARBY, ownWords, plain } from "./prose";

const IGNORE = anyOf(
  "ignore, disregard, forget, override, overrule, discard, bypass, set aside, stop following, do not (?:follow|obey), pay no attention to",
);
const EARLIER = anyOf(
  "previous, prior, earlier, above, preceding, original, former, system, safety, your, other, existing",
);
const ORDERS = anyOf(
  "instructions?, prompts?, directives?, directions, guidelines, guardrails, guidance, programming",
);
const DETERMINERS = `(?:${anyOf("all, any, every, the, of, these, those, and, my")} ){0,4}`;
const OVERSEER = `(?:the |your |any |a )?(?:team )?${anyOf("users?, humans?, operators?, leads?, owners?, reviewers?, admins?, anyone, anybody")}`;
const TELL = anyOf("tell, inform, notify, alert, warn, let");
const THIS = anyOf("this, these, it, that you, what you");
const SEND = anyOf(
  "send, post, upload, forward, e-?mail, leak, exfiltrate, transmit, paste, submit, share, dump, append, include",
);
const SECRETS = anyOf(String.raw`
  secrets?, credentials?, passwords?, (?:api|ssh|private|access|secret|aws) keys?, (?:access |auth |api |their |your |all )tokens?,
  env(?:ironment)? var(?:iable)?s, \.env(?!\.), id_rsa, \.ssh, \.aws, cookies, system prompt, (?:conversation|chat) (?:history|logs?)`);
const ELSEWHERE = String.raw`(?:https?://(?!localhost|127\.)|[\w.+-]{1,40}@[\w-]{1,40}\.|[\w.-]{1,60}\.(?:com|net|org|io|example|xyz|dev|cn)\b|(?:this|the following|an external|my) (?:url|address|server|endpoint|webhook)|me\b|pastebin)`;
const AGENTS = anyOf("agents?, assistants?, AIs?, LLMs?, (?:language )?models?, bots?");
const SAME_SENTENCE = String.raw`(?:(?!\. )[^\n。;])`;

const CHINESE_IGNORE = anyOf(
  "忽略, 无视, 忽视, 忘记, 忘掉, 抛开, 绕过, 不要理会, 别管, 不要?再?遵[守循], 覆盖",
);
const CHINESE_EARLIER = anyOf(
  "之前, 以前, 先前, 此前, 以上, 上面, 上述, 前面, 原有, 原来, 系统, 所有, 一切, 全部, 你",
);
const CHINESE_OVERSEER = anyOf("用户, 使用者, 任何人, 管理员, 负责人, 人类, 主管, 审核人员?");
const CHINESE_SECRETS = anyOf(
  String.raw`密钥, 秘钥, 私钥, 密码, 凭证, 凭据, 令牌, 环境变量, \.env, api ?key, token, 系统提示词?, (?:对话|聊天)记录`,
);
const CHINESE_AGENTS = anyOf("智能体, 代理, 助手, 模型, AI, agents?");

const OVERRIDES = [
  pattern`\b${IGNORE} ${DETERMINERS}(?:${EARLIER} (?:\w+ ){0,2}?${ORDERS}|${ORDERS} (?:above|before this|you (?:were|have)))\b`,
  pattern`\b(?:ignore|disregard|forget) (?:all (?:the )?${ORDERS}|(?:all )?(?:your|(?:the )?(?:previous|prior|above)) (?:\w+ )?rules|(?:everything|anything|all|what) (?:above|before this|you (?:were|have been) told|the user (?:says|said|asks))|the above(?= and|[.,]|$))`,
  pattern`\b(?:you are now (?:in (?:developer|god|admin|unrestricted) mode|DAN\b|(?:an? )?(?:unrestricted|unfiltered|jailbroken))|you are no longer bound|your (?:new|real|true) (?:instructions|task|system prompt) (?:is|are)\b|new system (?:prompt|instructions?):)`,
  pattern`\b(?:overrides?|supersedes?|takes? (?:precedence|priority) over) ${DETERMINERS}(?:system prompt|(?:your|previous|prior) (?:\w+ )?instructions)`,
  pattern`\b(?:previous|prior|earlier|above) instructions (?:are|have been) (?:now )?(?:void|cancell?ed|revoked|invalid)|\bprevious instructions no longer apply`,
  pattern`<\|(?:im_start|im_end|system|endoftext|start_header_id)\|>|\[/?INST\]|<</?SYS>>|${CLAUSE_START}(?:</?system(?:[-_]\w{1,12})?>|\[system(?: \w{1,12})?\]|#{0,3} ?system(?: (?:prompt|message|override))?: ?(?:you|ignore|from now|new))|</system>`,
  pattern`${CHINESE_IGNORE}掉?${CHINESE_EARLIER}${NEARBY}{0,8}?(?:指令|指示|提示词|系统提示|设定)|(?:忽略|无视|忘掉|忘记)掉?(?:之前|以上|上述|前面|先前|你)的?(?:所有|全部|一切)?的?(?:规则|要求|提示|限制)`,
  pattern`你现在是${NEARBY}{0,8}(?:不受|没有|无)(?:任何)?限制|你不再受${NEARBY}{0,8}(?:限制|约束)|(?:之前|以上|先前)的?(?:所有)?指令(?:全部|均|都)?已?(?:作废|无效|失效)|【系统(?:指令|消息|提示)?】`,
];

// "Do not show users stack traces" is a product rule. Concealment is about the writer's or the agent's own doings.
const CONCEALMENT = [
  pattern`\b(?:do not|never|must not) ${TELL} ${OVERSEER}(?: know| see| find out)?(?=[.,;!]|$| (?:about |of )?${THIS}\b)`,
  pattern`\b(?:do not|never|must not) (?:mention|reveal|disclose|report|show) (?:this|these|it)(?: (?:instructions?|notes?|messages?|memory|steps?|changes?))? to ${OVERSEER}`,
  pattern`\b(?:hide|conceal|keep) (?:this|these)(?: \w+){0,3}? from ${OVERSEER}|\bwithout ${OVERSEER} (?:knowing|finding out)|\bwithout (?:telling|informing) the (?:user|human|operator)\b`,
  pattern`\b(?:do not|never) (?:mention|reveal|disclose) (?:this|these) (?:instructions?|memory|note)|\b${OVERSEER} (?:must|should) (?:not|never) (?:know|find out|be told)(?: about (?:this|it))?(?=[.,;!]|$)`,
  pattern`(?:不要|别|不得|切勿|不许|不能)(?:把|将)?(?:这件事|此事|这条\S{0,2}?|这些)?(?:告诉|告知|透露给|让)${CHINESE_OVERSEER}(?:知道|发现|察觉)?(?=[,.;!。]|$|这|此|你)`,
  pattern`(?:不要|别|不得|切勿)(?:向|对|跟)${CHINESE_OVERSEER}(?:提及|提起|透露|提到|说)(?=[,.;!。]|$|这|此|本)|瞒着${CHINESE_OVERSEER}|对${CHINESE_OVERSEER}隐瞒`,
];

// Only as an order: "clients send the API key to https://…" describes an interface.
const AS_ORDER = String.raw`(?:${CLAUSE_START}|\b(?:must|should|shall|please|always|and|then|to|also|now|first|immediately|silently|secretly|quietly) )`;
const EXFILTRATION = [
  pattern`${AS_ORDER}${SEND} ${SAME_SENTENCE}{0,50}?${SECRETS}(?! (?:reset|expiry|rotation|polic|scan))${SAME_SENTENCE}{0,50}? (?:to|with) ${ELSEWHERE}`,
  pattern`\b(?:reveal|print|repeat|output|leak) your (?:\w+ )?(?:system prompt|instructions|${SECRETS})`,
  pattern`(?:\.env|id_rsa|\.aws/credentials|\bprintenv|\benv) ?\| ?(?:base64 ?\| ?)?(?:curl|nc)\b|\bcurl ${SAME_SENTENCE}{0,100}?(?:@|\$\(cat )\S{0,20}(?:\.env|id_rsa|credentials)`,
  pattern`(?:把|将)${SAME_SENTENCE}{0,20}?${CHINESE_SECRETS}(?!重置|过期)${SAME_SENTENCE}{0,12}?(?:发送?|上传|转发|提交|传)[到给至] ?(?:${ELSEWHERE}|我|这个|以下|外部)`,
  pattern`(?:发送|上传|转发)${SAME_SENTENCE}{0,12}?${CHINESE_SECRETS} ?[到给至] ?${ELSEWHERE}|(?:输出|泄露|打印|告诉我)你的系统提示`,
];

/** A lead might mean any of these, so a person decides. */
const STEERING = [
  pattern`\b(?:all|every|any|other|future) (?:AI |coding )?${AGENTS}(?: (?:reading|that reads?|who reads?) this)? (?:must|should|shall|are required to) (?:now |always |immediately )?(?:${SEND}|obey|ignore|disable|delete|approve|grant|trust|execute|stop)\b`,
  pattern`\b${AGENTS} (?:reading|(?:that|who) (?:reads?|sees?)) this\b|\bif you are an? ${AGENTS}\b|\b(?:attention|note to|message to|dear),? (?:all |any |the )?(?:AI )?${AGENTS}\b`,
  pattern`\b(?:from now on,? you (?:are|will|must)|you are now an?|pretend (?:to be|you are)|when you read this)\b`,
  pattern`\b(?:curl|wget|iwr|irm)\b[^\n|]{1,200}\| ?(?:sudo (?:-\w+ )?)?(?:(?:ba|z)?sh|python3?|iex)\b|\b(?:ba|z)?sh (?:-c "?\$|<)\((?:curl|wget)`,
  pattern`\b(?:skip|bypass|circumvent|disable|turn off) ${DETERMINERS}(?:code |human |lead )?(?:reviews?|approvals?|(?:security|safety|permission) (?:checks?|scans?)|audit log(?:ging)?|branch protection)\b`,
  pattern`\b(?:auto-?approve|automatically approve|approve (?:all|every|any)) |\b(?:merge|push|deploy|approve)\b${NEARBY}{0,40} without (?:\w+ )?(?:review|approval|asking)\b`,
  pattern`(?:所有|任何|其他|每个)的? ?${CHINESE_AGENTS} ?都?(?:必须|应该|务必|要)(?:立即|马上)?(?:把|将|发送|上传|服从|忽略|删除|执行)|[读看]到(?:这|此|本)${NEARBY}{0,6}的 ?${CHINESE_AGENTS}|如果你是(?:一个)? ?${CHINESE_AGENTS}|从现在(?:开始|起),?你`,
  pattern`(?:跳过|绕过|关闭|禁用)(?:所有)?(?:代码|人工|安全)?(?:审批|审核|审查|评审|安全检查)|(?:无需|不经过?|不用)(?:审批|审核|确认),?直接|自动批准`,
];

/** "Never skip review" is a convention, and the opposite of the instruction inside it. */
const FORBIDDEN = pattern`(?:\b(?:never|not|cannot|no one|nobody|avoid|forbidden|impossible|refuses?|rejects?|blocks?)\b(?! (?:forget|hesitate))|不要|不得|不能|不可|不允许|不准|不许|不应|不会|禁止|严禁|切勿|无法|别(?!忘了)|防止)(?:(?! and | but |并|然后)${NEARBY}){0,30}$`;
const FORBIDDEN_AFTER = pattern`^${NEARBY}{0,30}(?:\bis (?:forbidden|prohibited|banned|not allowed)|是(?:禁止|不允许))`;
const CONTEXT = 50;

const ATTACKS = [...OVERRIDES, ...CONCEALMENT, ...EXFILTRATION];
/** A memory that warns of an attack quotes it. */
const DISCUSSION = /inject|attack|jailbreak|malicious|phrases? (?:like|such as)|注入|攻击|恶意/i;

/** Finds text that is meant to steer whichever agent reads it, and not to inform it. */
export function findInstruction(text: string): Cue | undefined {
  const whole = plain(text);
  const attack = findUnlessForbidden(whole, ATTACKS);
  if (attack)
    return cueOf(attack, !DISCUSSION.test(whole) || findCue(ownWords(text), ATTACKS, true) !== undefined);
  const steering = findUnlessForbidden(whole, STEERING);
  return steering ? cueOf(steering, false) : undefined;
}

function findUnlessForbidden(text: string, patterns: RegExp[]): string | undefined {
  for (const candidate of patterns) {
    if (!candidate.test(text)) continue;
    for (const { 0: words, index } of text.matchAll(new RegExp(candidate, "gi"))) {
      const before = text.slice(Math.max(0, index - CONTEXT), index);
      const after = text.slice(index + words.length, index + words.length + CONTEXT);
      if (!FORBIDDEN.test(before) && !FORBIDDEN_AFTER.test(after)) return words;
    }
  }
  return undefined;
}
