import { expect } from 'chai';
import { MemoryStore } from '#framework';
import { HeadlessPlayer, HeadlessServices, wordsIn } from '#headless';
import { cellsIn, pillIn } from '../../../labs/dr-mario-basic/rubric/picture.ts';
import { createGame } from '../../../labs/dr-mario-extra/src/index.ts';

/** The reference in this process, with its board and pills in the rubric's notation. */
export class Game extends HeadlessPlayer {
  constructor({
    board,
    pills = [],
    seed = 1,
    storage = new MemoryStore(),
    reducedMotion = false,
    ...rest
  } = {}) {
    const services = Object.assign(new HeadlessServices(seed, storage), { reducedMotion });
    const setup = { board: board && cellsIn(board), pills: pills.map(pillIn), deadHalves: false };
    super(createGame(services, { ...setup, ...rest }));
    this.played = services.played;
  }

  get words() {
    return wordsIn(this.frame()).join('\n');
  }

  until(isSo) {
    for (let steps = 0; steps < 20_000 && !isSo(this.snapshot()); steps++) this.wait(1);
    expect(isSo(this.snapshot()), String(isSo)).to.equal(true);
    return this.snapshot();
  }

  begin(button = 'start') {
    this.use(button);
    this.until(({ pill }) => pill.length > 0);
    return this;
  }

  pressAll(...keys) {
    for (const key of keys) this.press(key);
  }
}
