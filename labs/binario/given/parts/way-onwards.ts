import { html, type TemplateResult } from 'lit-html';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import { codeOf } from '../formats/puzzle-code.ts';
import { campaignOf, canPlay, MODES, PACKS } from '../packs/catalogue.ts';
import { LESSONS } from '../play/lessons.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';

/** The main button of a win's card. */
export function wayOnwards(app: App, { puzzle, parent }: PuzzleInfo): TemplateResult {
  const code = codeOf(puzzle);
  if (parent.startsWith(TO.play(''))) return link(parent, 'back', 'Your puzzle');

  const lesson = LESSONS.find((each) => codeOf(each.puzzle) === code);
  const first = lesson && firstPuzzleOf(app, lesson.mode);
  if (first) return link(TO.play(first), 'replace', 'Play a puzzle');

  const pack = PACKS.find(({ id }) => TO.pack(id) === parent);
  const next = pack && app.solution.nextPuzzle(app.profile.progress, campaignOf(pack), code);
  if (next) return link(TO.play(next), 'replace', 'Next puzzle');
  if (pack || lesson || parent === TO.home) return link(TO.modes, 'back', 'Campaigns');
  return link(parent, 'back', 'More puzzles');
}

/** The first that is still to be won in a mode's first campaign, unless the mode is locked. */
function firstPuzzleOf({ profile: { progress } }: App, mode: string): string | undefined {
  const pack = MODES.find(({ id }) => id === mode)?.packs[0];
  if (!pack || !canPlay(progress, pack)) return undefined;
  return campaignOf(pack).find((code) => progress.bestMs[code] === undefined);
}

function link(address: string, way: 'back' | 'replace', label: string): TemplateResult {
  return html`<a class="button primary" href=${address} data-way=${way} data-focus>${label}</a>`;
}
