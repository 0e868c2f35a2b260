import { Hierarchy } from '../hierarchy.ts';
import { isInheritance, type Relation } from '../model.ts';
import type { Finding, Verdict } from './agreement.ts';
import type { Arrow } from './drawn-diagram.ts';

const VERBS = {
  extends: 'extends',
  implements: 'implements',
  association: 'holds',
  dependency: 'uses',
};

/**
 * Judges arrows whose ends are ids of the code's types. `wanted` are the relations that the drawing
 * should have. One mistake gives one finding: a wrong arrow stands for the relation that it missed.
 */
export function compareArrows(
  arrows: readonly Arrow[],
  relations: readonly Relation[],
  wanted: readonly Relation[],
  nameOf: (id: string) => string,
): Finding[] {
  const words = ({ kind, from, to, isPlain }: Arrow): string =>
    `${nameOf(from)} ${isPlain ? 'has a line to' : VERBS[kind]} ${nameOf(to)}`;
  const finding = (verdict: Verdict, arrow: Arrow, built?: Relation): Finding => ({
    verdict,
    about: 'arrow',
    text: built ? `Drawn: ${words(arrow)}. Built: ${words(built)}.` : words(arrow),
  });
  const hierarchy = new Hierarchy(relations);
  const code = distinct(relations);
  const wantedKeys = new Set(wanted.map(keyOf));
  const exact = (arrow: Arrow): Relation[] =>
    code.filter((link) => link.kind === arrow.kind && runsAlong(arrow, link));

  const drawn = distinct(arrows);
  const undrawn = new Set(code);
  for (const link of drawn.flatMap(exact)) undrawn.delete(link);
  /** The nearest thing to an arrow among the relations that no other arrow stands for. */
  const mistaken = (arrow: Arrow, isStrong: boolean): Finding | undefined => {
    const open = [...undrawn].filter(({ kind }) => (kind !== 'dependency') === isStrong);
    const back = open.filter(({ from, to }) => from === arrow.to && to === arrow.from);
    const reversed = back.find(({ kind }) => kind === arrow.kind);
    const link =
      reversed ?? open.find((each) => runsAlong(arrow, each)) ?? (isStrong ? back[0] : undefined);
    if (!link) return undefined;
    undrawn.delete(link);
    return finding(link === reversed ? 'wrong direction' : 'wrong kind', arrow, link);
  };
  /** True, though the code says it of a superclass, or says something stronger that is drawn too. */
  const isImplied = (arrow: Arrow): boolean => {
    const lineage = hierarchy.withAncestors([arrow.from]);
    return code.some((link) => {
      if (arrow.kind === 'dependency' && runsAlong(arrow, link)) return true;
      const isAlike = link.kind === arrow.kind || (isInheritance(link) && isInheritance(arrow));
      return isAlike && link.from !== arrow.from && lineage.has(link.from) && link.to === arrow.to;
    });
  };

  /** A superclass drawn as the subclass, with a class between them left out. */
  const upsideDown = (arrow: Arrow): Finding | undefined => {
    const { from, to } = arrow;
    const isAbove = isInheritance(arrow) && from !== to && hierarchy.withAncestors([to]).has(from);
    return isAbove
      ? finding('wrong direction', arrow, { ...arrow, from: to, to: from })
      : undefined;
  };

  const findings = drawn.map((arrow) => {
    if (exact(arrow).length > 0) return finding('agrees', arrow);
    return (
      mistaken(arrow, true) ??
      upsideDown(arrow) ??
      (isImplied(arrow) ? finding('agrees', arrow) : mistaken(arrow, false)) ??
      finding('not built', arrow)
    );
  });
  const missing = [...undrawn].filter((link) => wantedKeys.has(keyOf(link)));
  return [...findings, ...missing.map((link) => finding('not drawn', link))];
}

function runsAlong({ from, to, isPlain }: Arrow, link: Relation): boolean {
  return (
    (link.from === from && link.to === to) || (!!isPlain && link.from === to && link.to === from)
  );
}

function keyOf({ kind, from, to }: Arrow): string {
  return `${kind} ${from} ${to}`;
}

function distinct<Link extends Arrow>(links: readonly Link[]): Link[] {
  return [...new Map(links.map((link) => [keyOf(link), link])).values()];
}
