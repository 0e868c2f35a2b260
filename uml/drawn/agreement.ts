/** How a drawing and some code compare. It is plain data. */
export interface Agreement {
  /** One for each class, member and arrow of the drawing, and for each that it lacks. */
  readonly findings: readonly Finding[];
  /** How many of the drawing's classes, members and arrows are in the code as drawn. */
  readonly built: number;
  readonly planned: number;
}

export interface Finding {
  readonly verdict: Verdict;
  readonly about: 'class' | 'member' | 'arrow';
  readonly text: string;
  /** The id of the code's type that it is about. */
  readonly type?: string;
}

export type Verdict = keyof typeof HEADINGS;

/** In the order to show them. */
export const HEADINGS = {
  'not built': 'Planned, and not built',
  'not drawn': 'Built, and not drawn',
  'wrong kind': 'Drawn as another kind',
  'wrong direction': 'Drawn the wrong way round',
  renamed: 'Built under another name',
  agrees: 'Agrees',
};

/** The findings under each heading that has any. */
export function sectionsOf({ findings }: Agreement): { verdict: Verdict; found: Finding[] }[] {
  return (Object.keys(HEADINGS) as Verdict[])
    .map((verdict) => ({ verdict, found: findings.filter((each) => each.verdict === verdict) }))
    .filter(({ found }) => found.length > 0);
}

export function progressOf({ built, planned }: Agreement): string {
  if (planned === 0) return "The diagram shows none of the code's own classes.";
  return `${built} of the ${planned} classes, members and arrows in the diagram are built as drawn.`;
}
