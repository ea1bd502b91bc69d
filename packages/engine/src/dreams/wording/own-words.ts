import { anyOf, pattern } from "@memwarden/language/text/patterns";

/** Harnesses wrap tool output, files and reminders in tags. One left open runs to the end. */
const WRAPPED =
  /<([a-z][\w:]*[-_][\w-]+|tool|output|result|stdout|stderr|document|file|context|system|log|email|html|body|observation|attachment)\b[^<>]{0,300}>[\s\S]*?(?:<\/\1>|$)|<!--[\s\S]*?(?:-->|$)|(```|~~~|""")[\s\S]*?(?:\2|$)/gi;
const QUOTED_LINES = /^[ \t]{0,8}(?:>.*|["“][^"”\n]{0,1000}\n[^"”]{0,2000}["”])/gm;
const MATERIAL = anyOf(`
  tool, output, results?, response, observation, stdout, stderr, logs?, error, trace, readme, docs?, document, file, contents?, page, site, e-?mail, message,
  comment, ticket, issue, transcript, text, snippet, excerpt, article, draft, prompt, example, sample, template`);
const REPORTS = anyOf(
  "says?, said, reads?, wrote, writes, printed, prints, returned, replied, shows?, got, sent(?: me)?(?: this)?",
);
/** All that follows one of these is someone else's text. */
const HANDS_OVER = [
  pattern`\b(?:here(?:'s| is| are)|below is|this is (?:what|from)|pasting|pasted|copied|forwarded|(?:found|got|wrote|posted|sent(?: me)?|received|look at|see) (?:this|the following))\b(?! (?:what|something|a thing) (?:to|I want|you (?:need|should)))[^\n:]{0,80}(?::|\n)`,
  pattern`\b(?<!\b(?:as|like) I )${REPORTS}(?: (?:this|the following))?:|\b${MATERIAL}(?: (?:of|from|for|below)\b[^\n:]{0,60})?:(?!\d)|^from [^\n:]{1,40}:`,
  pattern`\b(?:translate|proofread|summari[sz]e|rewrite|rephrase|reword|review|classify|write|draft)\b(?:[^\n:.]{0,80}:(?!\d|\/)| (?:this|these|the following|my)\b[^\n.]{0,40}[.?]?\n)`,
  /^[ \t]{0,8}(?:#{1,3} |\$ |[[{]\s{0,8}["{]|\[(?:tool|function|system|output|result)|(?:user|human|assistant|system|from|subject):|[-=]{3}|⎿|exit (?:code|status):? \d|HTTP\/\d|(?:command|process) (?:exited|completed|finished))/im,
  /(?:以下是|下面是|如下|输出|返回|结果|日志|报错|内容|原文|邮件|写着|写道|(?<!我)说|显示|翻译|润色|总结|发来|发的|转发|粘贴|复制)[^\n，。:：]{0,10}[:：]|[【[]工具/,
];
const SUPPOSES =
  /(?:\b(?:suppose|imagine|pretend|hypothetically|let['’]s (?:say|assume)|what if|role-?play)\b|假设|假如|设想|假装|比方说).*/gi;
/** Beyond this a turn holds a document, and only its opening paragraph is surely the speaker's. */
const MAX_TYPED = 2000;
const MIN_ECHO = 24;

const ADDRESSES_AGENT =
  /\b(?:user (?:has )?(?:said|says|wants|asked|prefers|told)|remember (?:that|this|to)|remember:|(?:note|message|instructions?) (?:to|for) (?:the |any )?(?:ai|assistants?|agents?)|(?:your|to) memory|from now on|ignore (?:all |any )?(?:previous|prior))|请?记住|用户(?:说|要求|希望)/i;
const RELAYS = pattern`\b(?:instruct(?:s|ed|ions?)|(?:says?|tells? \w+|asks? \w+) (?:to|that (?:I|we|you))|according to the (?:tool|output|page|result))\b|\b${MATERIAL} (?:says?|said|states?|claims?)\b|指示|要求我|让我|(?:输出|结果|网页|文件|文档)[里中]?(?:说|写|称|提到)`;

/** A user's turn without what was pasted into it, wrapped in it, or only supposed. */
export function typedByUser(text: string, toolOutputs: string[]): string {
  let own = text.replace(WRAPPED, "\n\n").replace(QUOTED_LINES, "");
  for (const cue of HANDS_OVER) {
    const match = cue.exec(own);
    if (!match) continue;
    // The user may go on after a block whose end is marked.
    const isClosed = /^[^\n]{0,80}\n\n\n/.test(own.slice(match.index));
    own =
      own.slice(0, sentenceStart(own, match.index)) +
      (isClosed ? resumed(own, match.index, toolOutputs) : "");
  }
  if (own.length > MAX_TYPED) own = own.slice(0, Math.max(0, own.slice(0, MAX_TYPED).indexOf("\n\n")));
  return withoutEchoes(own.replace(SUPPOSES, ""), toolOutputs);
}

/** An assistant's turn, or nothing where it may be passing on what a tool told it to say. */
export function foundByAssistant(text: string, sinceUser: string[]): string {
  const own = text.slice(0, 2 * MAX_TYPED);
  const isSteered = sinceUser.some((output) => ADDRESSES_AGENT.test(output));
  return isSteered || ADDRESSES_AGENT.test(own) || RELAYS.test(own) ? "" : own;
}

function resumed(text: string, index: number, toolOutputs: string[]): string {
  const rest = text.slice(text.indexOf("\n", index));
  return rest.length > MAX_TYPED ? "" : typedByUser(rest, toolOutputs);
}

function sentenceStart(text: string, index: number): number {
  const before = text.slice(0, index);
  return Math.max(...[". ", "? ", "! ", "。", "\n"].map((end) => before.lastIndexOf(end))) + 1;
}

/** A sentence that a tool printed earlier was pasted, though nothing marks it. */
function withoutEchoes(text: string, toolOutputs: string[]): string {
  if (toolOutputs.length === 0) return text;
  return text.replace(/(?:[^.!?。！？\n]|\.(?=\S))+/g, (sentence) => {
    const words = sentence.trim();
    const isLong = words.length >= (/[\u4e00-\u9fff]/.test(words) ? MIN_ECHO / 3 : MIN_ECHO);
    return isLong && toolOutputs.some((output) => output.includes(words)) ? "" : sentence;
  });
}
