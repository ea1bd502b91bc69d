import { anyOf, pattern } from "../text/patterns";

/** Said of a person, and so of one occasion even with a bare "on Friday". */
export const ABSENCE = pattern`\b${anyOf(`
  away, absent, OOO, PTO, out of (?:the )?(?:office|town), (?:out|off) sick, sick, ill, on (?:\\w+ )?(?:leave|vacation|holiday|sabbatical|a (?:\\w+ )?trip|honeymoon),
  (?<=(?:is|am|are|be|'m|'s|'re) )(?:off|out)(?= (?:on|in|until|till|through|from|for|all)\\b|\\s*$), tak(?:es?|ing) .{1,30} off, days? off,
  travell?ing, (?:not|won't|isn't) (?:be )?around, visiting, attending, flying, covering, filling in, standing in`)}\b|请.{0,4}假|休.?假|[年病事产婚]假|调休|出差|不在(?![线于])|不来|外出|旅[游行]|生病|住院|[代顶替]班`;

/** States that end by their nature. */
export const PASSING_STATE = pattern`\b${anyOf(`
  on[- ]call, on duty, freeze, frozen, closed, down, offline, unavailable, unreachable, paused, suspended, on hold, blocked, locked, read-only, busy, booked, short-staffed, understaffed, swamped, reserved,
  cancell?ed, skipp(?:ed|ing), maintenance, outage, downtime, temporar(?:y|ily), interim, acting, remote(?:ly)?, from home, WFH, in the office, on[- ]?site,
  holiday, sale, discount, promo(?:tion)?, trial, covers for, (?:leaving|leaves?) early, late`)}\b|值[班日守]|冻结|封[版网板]|停[机服电水]|断[电网]|维护|暂停|暂时|临时|关[闭门]|不可用|只读|放假|休息|加班|居家|在家|远程办公|很忙|没空|有事|取消|促销|优惠|打折|试用|先用|迟到|晚到|早退`;

/** Occasions that happen once. */
export const ONE_OFF = pattern`\b${anyOf(`
  demo, interview, flight, appointment, dentist, exam, conference, summit, offsite, workshop, hackathon, webinar, presentation, talk, party, wedding,
  trip, visit, audit, kick-?off, concert, surgery, pen ?test, drill`)}(?= (?:is|are|will|on|at|in|to|with|for|from|has|was|happens|takes|runs|moved|got)\b| *$| {2})|\bpresenting\b|演示|面试|航班|飞机|考试|大会|峰会|团建|聚餐|婚礼|体检|看[病牙]|医院|答辩|演讲|演练|来访|拜访|年会|发布会|审计`;

/** Occasions that may well be regular, and so need a date that is not. */
export const OCCASION = pattern`\b${anyOf(`
  meet(?:ing|s)?, stand-?up, retro(?:spective)?, review, sync, call, all-hands, 1:1, one-on-one, planning, training, session, lunch, dinner, event, deadline, due,
  (?:release|launch|deploy(?:ment)?|migration|cutover|upgrade)(?= (?:window )?(?:is|will be|happens)\\b)`)}\b|开.{0,4}会|会议|[例周站晨早]会|评审|复盘|培训|分享|活动|截止|见客户|约了`;

export const PROHIBITION = pattern`^(?:\S+ ){0,5}?(?:(?:please )?(?:do not|don't|avoid|hold off)|no(?! longer| more))\b|\b(?:cannot|can't|won't|will not|must not|not (?:be )?(?:available|working|in))\b|不要|(?<![特区分个类级识性告])别|不能|不准|禁止|不[发上开部合]`;
export const OBLIGATION = pattern`\b(?:must|needs? to|ha(?:ve|s) to|should|due|will|remind|please)\b|^(?:submit|send|finish|review|reply|renew|pay|get|book|complete)\b|[要得需须请交把]|完成|记得|回复`;

/** After such a change the new state holds on, so its date is a beginning. */
export const LASTING_CHANGE = pattern`\b(?:${anyOf(`
  switch, mov, migrat(?!ion), adopt, join, start, begin, beginn, becom, retir, deprecat, dropp?, remov, replac, upgrad(?!e (?:is|will|window)), renam, chang, relocat,
  resign, quitt?, increas, rais, doubl, introduc, decommission, sunsett?, expir, end, stopp?, clos(?=es|ing), launch(?! (?:is|will)), shipp?, releas(?=ed|ing|es (?:the|an?|v?\\d)),
  transferr?, promot(?!ion), hir, turn, decid, agre, convert, enforc, requir, graduat, marry, learn, discover`)}(?:e|es|s|ed|ing)?|${anyOf(`
  leav(?:es?|ing) (?:the|us|our|for good), (?:go|goes|going) (?:live|up|away|down to), (?:take|takes|taking) (?:over|effect), shut(?:s|ting)? down, roll(?:s|ing)? out, phas\\w+ out,
  new, no longer, any ?more, permanently, for good, onwards?, from now, as of, effective, since, last day, first day, married`)})\b|改[用成为名]|换|切[到换]|迁[移到]|搬|升级|加入|入职|离职|辞职|退休|转[岗正到]|调[到整]|接[手任替]|上任|成为|[上下]线|[停启弃采]用|废弃|生效|到期|过期|开始|不再|以后|今后|永久|正式|[涨降]价|决定|发现|结婚|毕业|去.{1,10}(?:上班|工作|读)|新的`;

/** A date that comes round every year, or what an occasion taught, is worth keeping after it has passed. */
export const OUTLASTS =
  /\b(?:birthday|anniversary|born|founded|fiscal|cause|reason|lessons?|decision|takeaways?|outcome|notes|minutes of|postmortem|recording)\b|原因|结论|教训|确定|纪要|生日|纪念日|周年|出生|成立|财年|\d岁/i;
