import { Lexer } from 'marked';
import type { Line } from '../../../grader/rubric/line.ts';

export const RUBRIC_TABLE = /<!-- rubric -->[^]*?<!-- \/rubric -->/;
/** At the end of a paragraph, it names the lines whose rule that is. */
const MARKER = /<!-- lines: (.*?) -->/;
/** A guess must share this many of its rarer words with the line. */
const LEAST_SHARED = 1;

/**
 * The parts of an assignment that hold a line's rule, as Markdown: those that are marked as its own
 * or that name it. Failing that, it guesses the one that is closest in its words.
 */
export function ruleOf(
  { id, title, hint = '' }: Line,
  assignment: string,
): { text: string; isGuess: boolean } | undefined {
  const passages = passagesOf(assignment);
  const own = passages.filter((text) => {
    const marked = MARKER.exec(text)?.[1]?.split(/[\s,]+/);
    return marked ? marked.includes(id) : text.includes(`\`${id}\``);
  });
  // Where one paragraph is headed by the line's name, the others only mention it.
  const headed = own.filter((text) => MARKER.test(text) || text.startsWith(`**\`${id}\``));
  if (own.length > 0) {
    return { text: (headed.length > 0 ? headed : own).join('\n\n'), isGuess: false };
  }

  const words = passages.map(wordsOf);
  const rarity = (word: string): number => 1 / words.filter((each) => each.has(word)).length;
  const wanted = [...wordsOf(`${id} ${title} ${hint}`)];
  const scores = words.map((each) =>
    wanted.reduce((total, word) => total + (each.has(word) ? rarity(word) : 0), 0),
  );
  const best = Math.max(...scores);
  const text = passages[scores.indexOf(best)];
  return text && best >= LEAST_SHARED ? { text, isGuess: true } : undefined;
}

/** Each paragraph, with the lists, tables and code that follow it. */
function passagesOf(assignment: string): string[] {
  const passages: string[] = [];
  for (const { type, raw } of Lexer.lex(assignment.replace(RUBRIC_TABLE, '\n#\n'))) {
    if (type === 'heading') passages.push('');
    else if (type === 'paragraph') passages.push(raw);
    else passages.push((passages.pop() ?? '') + raw);
  }
  return passages.map((text) => text.trim()).filter(Boolean);
}

function wordsOf(text: string): Set<string> {
  return new Set(
    text
      .toLowerCase()
      .match(/\p{L}{4,}/gu)
      ?.map((word) => word.slice(0, 5)),
  );
}
