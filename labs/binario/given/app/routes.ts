import { campaignOf, canPlay, MODES, owns, PACKS } from '../packs/catalogue.ts';
import { puzzleOf } from '../formats/puzzle-code.ts';
import { LESSONS, TUTORIAL } from '../play/lessons.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';
import { Daily } from '../screens/daily.ts';
import { FreePlay } from '../screens/free-play.ts';
import { Home } from '../screens/home.ts';
import { Import } from '../screens/import.ts';
import { Lessons } from '../screens/lessons.ts';
import { Levels } from '../screens/levels.ts';
import { Modes } from '../screens/modes.ts';
import { Opening } from '../screens/opening.ts';
import { Packs } from '../screens/packs.ts';
import { Playing } from '../screens/playing.ts';
import type { Screen } from '../screens/screen.ts';
import { Settings } from '../screens/settings.ts';
import { Sheet } from '../screens/sheet.ts';
import { Solved } from '../screens/solved.ts';
import { Store } from '../screens/store.ts';
import { Tutorial } from '../screens/tutorial.ts';
import { Unfinished } from '../screens/unfinished.ts';
import { TO } from './addresses.ts';
import type { App } from './app.ts';

const PLAIN_SCREENS = new Map<string, new (app: App) => Screen>([
  [TO.modes, Modes],
  [TO.daily, Daily],
  [TO.freePlay, FreePlay],
  [TO.import, Import],
  [TO.unfinished, Unfinished],
  [TO.lessons, Lessons],
  [TO.store, Store],
  [TO.settings, Settings],
]);

/** The screen for the present address. One that is locked gives way to the list of modes. */
export function screenAt(app: App): Screen {
  const { address, visit } = app.router;
  const { progress } = app.profile;
  const [, kind, detail = ''] = address.split('/');
  if (visit.win) return new Solved(app, visit.win);
  if (kind === 'tutorial') {
    return new Tutorial(app, LESSONS.find(({ mode }) => mode === detail) ?? TUTORIAL);
  }
  if (kind === 'play') return playScreen(app, detail);
  if (kind === 'sheet') return new Sheet(app, detail.split('+'));
  if (kind === 'mode') {
    const mode = MODES.find(({ id }) => id === detail);
    return mode && owns(progress, mode) ? new Packs(app, mode) : new Modes(app, mode);
  }
  if (kind === 'pack') {
    const pack = PACKS.find(({ id }) => id === detail);
    return pack && canPlay(progress, pack) ? new Levels(app, pack) : new Modes(app, pack);
  }
  return new (PLAIN_SCREENS.get(address) ?? Home)(app);
}

function playScreen(app: App, code: string): Screen {
  const info = infoOf(app, code);
  return info ? new Playing(app, info) : new Opening(app, puzzleOf(code));
}

/** What is known of a puzzle. One that came by a link is not known yet. */
function infoOf({ profile, router, solution }: App, code: string): PuzzleInfo | undefined {
  const puzzle = puzzleOf(code);
  if (!puzzle) return undefined;
  if (router.visit.info) return router.visit.info;

  const pack = PACKS.find((each) => campaignOf(each).includes(code));
  if (
    pack &&
    canPlay(profile.progress, pack) &&
    solution.openPuzzles(profile.progress, campaignOf(pack)).includes(code)
  ) {
    const title = `${pack.title} ${campaignOf(pack).indexOf(code) + 1}`;
    return { puzzle, title, difficulty: pack.difficulty, parent: TO.pack(pack.id) };
  }
  const bookmark = profile.bookmark(code);
  if (!bookmark) return undefined;
  const { title, difficulty, parent } = bookmark;
  return { puzzle, title, difficulty, parent };
}
