// What a lesson has that another lab lacks. All of it is read from the lab's value.
import { Lexer } from 'marked';
import { ruleOf } from './assignment.ts';
import type { Lab } from './lab-value.ts';
import { textOf } from './text.ts';

/** A command takes this in place of a lab's name. */
export const LESSONS = 'lessons';

/** A lesson's src/, as a page to read. As code, it would be taken for the student's own. */
export const SOLUTION = 'SOLUTION.md';

/** The class diagrams that a lesson's text may show, each with the folder that it is drawn from. */
export const PICTURES = { 'before.svg': 'starter', 'after.svg': 'src' } as const;

/** In a lesson's text, what follows this is shown once every line passes. */
export const ENDING = '<!-- ending -->';

const FENCE = '````';

export function solutionPage(files: Iterable<readonly [string, Uint8Array]>): Uint8Array {
  const parts = [...files].map(
    ([path, bytes]) => `## ${path}\n\n${FENCE}ts ${path}\n${textOf(bytes).trimEnd()}\n${FENCE}\n`,
  );
  const heading =
    '# Our solution\n\nFinish yours first, then compare. Yours may differ, and be as good.\n';
  return new TextEncoder().encode([heading, ...parts].join('\n'));
}

/** The text of each file of a lesson's solution, by a path such as 'src/index.ts'. */
export function solutionOf({ files }: Lab): Record<string, string> {
  const tokens = Lexer.lex(textOf(files.get(SOLUTION) ?? new Uint8Array()));
  return Object.fromEntries(
    tokens.flatMap((token) =>
      token.type === 'code' ? [[String(token.lang).replace('ts ', ''), String(token.text)]] : [],
    ),
  );
}

/** A lesson's text before its first section, all that comes before its ending, and the ending. */
export function partsOf(text: string): { opening: string; body: string; ending: string } {
  const [body = '', ending = ''] = text.split(ENDING);
  const tokens = Lexer.lex(body).filter((token) => token.type !== 'heading' || token.depth > 1);
  const end = tokens.findIndex(({ type }) => type === 'heading');
  const opening = tokens.slice(0, Math.max(0, end)).map(({ raw }) => raw);
  return { opening: opening.join(''), body, ending };
}

/** The text of a step, to stand under its line's title, which it may itself begin with. */
export function stepOf({ id, title }: { id: string; title: string }, text: string): string {
  return (ruleOf(id, text) ?? '').replace(`**${title}.** `, '');
}
