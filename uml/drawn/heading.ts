import type { Arrow, Box } from './drawn-diagram.ts';

/** What the top of a box says. */
export interface Heading {
  readonly name: string;
  /** The words around the name that tell its kind, such as `«interface»`. */
  readonly marks: string;
  readonly supertypes: readonly Supertype[];
  /** The lines under it. */
  readonly rows: readonly string[];
}

export type Supertype = Pick<Arrow, 'kind' | 'to'>;

const MARK =
  /<<[^<>]*>>|«[^«»]*»|[{(](abstract( class)?|interface|enum(eration)?|class)[)}]|\([ACEI]\)|^(export )?(abstract class|abstract|class|interface|enum)( |$)/gi;
/** PlantUML shows a kind as a letter in a circle, and people copy that. */
const LETTERS: Readonly<Record<string, Box['kind']>> = {
  '(A)': 'abstract class',
  '(E)': 'enum',
  '(I)': 'interface',
};
const HERITAGE = /(?:^| )(?:extends|implements) .*/i;
/** A name, and not a sentence. */
const CLASS_NAME = /^[\p{L}_$][\p{L}\p{N}_$.]*( \p{Lu}[\p{L}\p{N}]*){0,3}( ?<.*>)?$/u;

/** Reads the lines of a box, unless they begin with no class's name. */
export function headingOf(lines: readonly string[]): Heading | undefined {
  const bare = (line = ''): string => line.replaceAll(MARK, '').trim();
  const at = lines.findIndex((line) => bare(line));
  // A narrow box breaks `Enemy extends Sprite` over two lines.
  const end = at + (HERITAGE.exec(lines[at + 1] ?? '')?.index === 0 ? 2 : 1);
  const title = lines.slice(at, end).map(bare).join(' ');
  const plain = withoutTypeArguments(title);
  const name = HERITAGE.test(plain) ? plain.replace(HERITAGE, '').trim() : title;
  if (at < 0 || !CLASS_NAME.test(name)) return undefined;
  const marks = lines.slice(0, end).flatMap((line) => line.match(MARK) ?? []);
  return {
    name,
    marks: marks.map((mark) => LETTERS[mark] ?? mark).join(),
    supertypes: supertypesIn(title),
    rows: lines.slice(end),
  };
}

/** The types that follow `extends` and `implements`. */
export function supertypesIn(text: string): Supertype[] {
  const clauses = withoutTypeArguments(text).matchAll(
    /\b(extends|implements) +([^ ,{]+(?: *, *[^ ,{]+)*)/gi,
  );
  return [...clauses].flatMap(([, word = '', names = '']) => {
    const kind = word.toLowerCase() === 'extends' ? 'extends' : 'implements';
    return names.split(/ *, */).map((to) => ({ kind, to }));
  });
}

function withoutTypeArguments(text: string): string {
  return text.replaceAll(/<<[^<>]*>>|<[^<>]*(<[^<>]*>[^<>]*)*>/g, ' ');
}
