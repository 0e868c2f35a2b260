import { Lexer } from 'marked';

/** In a handout, this file of a lab has a `Replay` of the finished game. */
export const RECORDING = 'recording.json';

export const RUBRIC_TABLE = /<!-- rubric -->[^]*?<!-- \/rubric -->/;
/** At the end of a paragraph, it names the lines whose rule that is. */
const MARKER = /<!-- lines: (.*?) -->/;

/** The parts of an assignment that are marked as a line's rule, or that name it, as Markdown. */
export function ruleOf(id: string, assignment: string): string | undefined {
  const own = passagesOf(assignment).filter((text) => {
    const marked = markedLines(text);
    return marked.length > 0 ? marked.includes(id) : text.includes(`\`${id}\``);
  });
  // Where one paragraph is headed by the line's name, the others only mention it.
  const headed = own.filter((text) => MARKER.test(text) || text.startsWith(`**\`${id}\``));
  return (headed.length > 0 ? headed : own).join('\n\n') || undefined;
}

/** The ids in a paragraph's marker. */
export function markedLines(text: string): string[] {
  return MARKER.exec(text)?.[1]?.match(/[^\s,]+/g) ?? [];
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
