import { campaignOf, PACKS } from '../../labs/binario/given/packs/catalogue.ts';
import { puzzleOf } from '../../labs/binario/given/formats/puzzle-code.ts';
import { entryMove } from '../../labs/binario/given/play/move.ts';
import { solve } from '../../labs/binario/src/index.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { STOPPED_CLOCK } from '../support/game-clock.ts';
import { useSite } from '../support/site.ts';
import { withStored } from './binario-game-players.ts';

/**
 * Call first inside a `describe`. It serves the site, and gives `visit()` to start a player on it.
 * Unless a test says otherwise, time is stopped, nothing glides and nothing is kept for offline use.
 */
export function useBinario(browser = useHeadlessShell()) {
  const site = useSite();

  async function visit(
    Player,
    address = '',
    { stored, script = '', clock = STOPPED_CLOCK, ...options } = {},
  ) {
    const page = await browser.open(`${site.url}binario/${address}`, {
      ...Player.device,
      ...(stored === undefined ? {} : withStored(site.url, stored)),
      script: clock + script,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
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
