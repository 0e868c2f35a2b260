import { NEW_PROGRESS } from '../../labs/binario/contract.ts';
import { SAVE_FORMAT } from '../../labs/binario/given/save/save-format.ts';
import { solve } from '../../labs/binario/src/index.ts';
import { frames, letPass, settle } from '../support/game-clock.ts';

/** Reads what the game shows. The two kinds of player below act on it. */
class Player {
  constructor(readonly page) {}

  game() {
    return this.page.evaluate(() => document.querySelector('#cannons').game.snapshot());
  }

  board() {
    return this.page.locator('binario-board').evaluate((host) => host.game.snapshot());
  }

  async picture() {
    return (await this.board()).board.map((row) => row.join('')).join(' ');
  }

  saved() {
    return this.page.evaluate(() => JSON.parse(localStorage.getItem('binario')).data);
  }

  see(words) {
    return this.page.getByText(words).filter({ visible: true }).first().waitFor();
  }

  /** Waits until a screen has slid in and, if it has a board, drawn that. */
  async reach(screen) {
    await this.page.locator(`body[data-screen="${screen}"]`).waitFor();
    await this.moment();
    await settle(this.page);
    await this.page.waitForFunction('document.getAnimations().length === 0');
  }

  /** Lets the page lay itself out, and the game take a few ticks. */
  async moment() {
    await frames(this.page);
    await letPass(this.page, 50);
  }

  /** A link or a button. While a dialog is open, only its own count. */
  async control(name) {
    const dialog = this.page.locator('dialog');
    const scope = (await dialog.count()) > 0 ? dialog : this.page;
    return scope.getByRole('link', { name }).or(scope.getByRole('button', { name })).first();
  }

  /** What is still to be entered on the board. */
  async answers(variants = []) {
    const { board } = await this.board();
    const { solution } = solve({ board, variants });
    return board.flatMap((cells, row) =>
      cells.flatMap((cell, column) =>
        cell === '.' ? { row, column, mark: solution[row][column] } : [],
      ),
    );
  }

  async finish(variants = []) {
    for (const answer of await this.answers(variants)) await this.enter(answer);
    await this.reach('won');
  }
}

export class TouchPlayer extends Player {
  static device = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

  async choose(name) {
    const control = await this.control(name);
    await control.waitFor();
    await settle(this.page);
    await control.tap();
  }

  async pointOf({ row, column }) {
    return this.page.locator('binario-board').evaluate(
      (host, [across, down]) => {
        const { origin, cellPx } = host.game.snapshot();
        const { left, top } = host.getBoundingClientRect();
        return { x: left + origin.x + across * cellPx, y: top + origin.y + down * cellPx };
      },
      [column + 0.5, row + 0.5],
    );
  }

  async enter(answer) {
    const { x, y } = await this.pointOf(answer);
    const finger = [{ x, y }];
    await this.gesture(finger, finger, 0);
    if (answer.mark === 'O') await this.gesture(finger, finger, 0);
  }

  /** Puts fingers down, slides them in straight lines, and lifts them. */
  async gesture(from, to, steps = 6) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) =>
      this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const at = (share) =>
      from.map(({ x, y }, id) => ({
        id,
        x: x + share * (to[id].x - x),
        y: y + share * (to[id].y - y),
      }));
    await send('touchStart', at(0));
    for (let step = 1; step <= steps; step++) await send('touchMove', at(step / steps));
    await send('touchEnd', []);
  }
}

export class KeyboardPlayer extends Player {
  static device = { viewport: { width: 1280, height: 720 } };

  async tabTo(target) {
    await target.waitFor();
    for (let tabs = 0; tabs < 50; tabs++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      // Tabbing off the end of the page takes the focus from the window, which pauses a puzzle.
      const isBehind = await target.evaluate(
        (element) =>
          element.compareDocumentPosition(document.activeElement) &
          Node.DOCUMENT_POSITION_FOLLOWING,
      );
      await this.page.keyboard.press(isBehind ? 'Shift+Tab' : 'Tab');
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  async choose(name) {
    await this.tabTo(await this.control(name));
    await settle(this.page);
    await this.page.keyboard.press('Enter');
  }

  async enter({ row, column, mark }) {
    await this.moveTo({ row, column });
    await this.page.keyboard.press(mark.toLowerCase());
  }

  async moveTo({ row, column }) {
    const { cursor } = await this.board();
    const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
    const keys = [
      ...steps(row - cursor.row, 'ArrowUp', 'ArrowDown'),
      ...steps(column - cursor.column, 'ArrowLeft', 'ArrowRight'),
    ];
    for (const key of keys) await this.page.keyboard.press(key);
  }
}

/** Options for a browser context whose storage holds this text as its save. */
export function withStored(url, value) {
  const origins = [{ origin: new URL(url).origin, localStorage: [{ name: 'binario', value }] }];
  return { storageState: { cookies: [], origins } };
}

export function saveText(progress = {}, rest = {}) {
  const data = { ...SAVE_FORMAT.empty, progress: { ...NEW_PROGRESS, ...progress }, ...rest };
  return JSON.stringify({ version: SAVE_FORMAT.version, data });
}
