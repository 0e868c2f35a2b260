import { campaignOf, PACKS } from '../../labs/binario/given/packs/catalogue.ts';
import { puzzleOf } from '../../labs/binario/given/formats/puzzle-code.ts';
import { entryMove } from '../../labs/binario/given/play/move.ts';
import { solve } from '../../labs/binario/src/index.ts';
import { useBrowser } from '../support/browser.ts';
import { RUNNING_CLOCK } from '../support/game-clock.ts';
import { builtSite, serve } from '../support/site.ts';
import { withStored } from './binario-game-players.ts';

/** Call first inside a `describe`. It serves the site, and gives `visit()` to start a player on it. */
export function useBinario() {
  const browser = useBrowser();
  let site;
  before(async () => (site = await serve(await builtSite())));
  after(() => site?.stop());

  async function visit(Player, address = '', { stored, prepare, ...options } = {}) {
    const storage = stored === undefined ? {} : withStored(site.url, stored);
    const context = await browser.newContext({ ...Player.device, ...storage, ...options });
    await context.addInitScript(RUNNING_CLOCK);
    await prepare?.(context);
    const page = await context.newPage();
    await page.goto(`${site.url}binario/${address}`);
    return new Player(page);
  }
  return { ...browser, visit };
}

export function codeIn(packId, index = 0) {
  return campaignOf(PACKS.find(({ id }) => id === packId)).at(index);
}

/** The bookmark of a puzzle that is solved but for its first few blanks. */
export function nearlyDone(code, blanks = 2) {
  const puzzle = puzzleOf(code);
  const { solution, difficulty } = solve(puzzle);
  const moves = puzzle.board.flatMap((cells, row) =>
    cells.flatMap((cell, column) =>
      cell === '.' ? entryMove({ row, column }, solution[row][column]) : [],
    ),
  );
  return {
    code,
    title: 'Test',
    difficulty,
    parent: '#/',
    moves: moves.slice(blanks),
    ms: 65_000,
    hints: [],
    hinted: false,
  };
}
