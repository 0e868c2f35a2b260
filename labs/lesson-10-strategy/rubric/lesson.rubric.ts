import { expect } from 'chai';
import {
  alreadyPasses,
  dependsOn,
  expectNowhere,
  expectThat,
  GameDriver,
  hint,
  line,
  sourceCode,
  watch,
  z,
  type Point,
} from '#rubric';
import { CANVAS, GREEN, PINK, RED, SCARE_MS, SCARED, type Snapshot } from '../contract.ts';

type Game = GameDriver<Snapshot>;

const POINT = z.object({ x: z.number(), y: z.number() });
const SNAPSHOT = z.object({
  player: POINT,
  candle: POINT,
  ghosts: z.array(z.object({ location: POINT, colour: z.string() })),
  score: z.number(),
});
const AIM = { base: 'Tactic', method: 'aim' };
const LOOK_MS = 200;

const start = (candle?: Point): Game => new GameDriver(SNAPSHOT, { setup: { candle } });
const colours = (game: Game): string[] => game.snapshot().ghosts.map(({ colour }) => colour);
const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** The player is on a candle, and has just collected it. */
function afterCandle(): Game {
  const game = start(start().snapshot().player);
  game.wait(50);
  return game;
}

function expectHeadings(
  game: Game,
  aimOf: (ghost: Point, index: number) => Point,
  advice: string,
): void {
  const before = game.snapshot().ghosts;
  game.wait(LOOK_MS);
  for (const [index, { location: from }] of before.entries()) {
    const to = game.snapshot().ghosts[index]?.location ?? from;
    const isOnCourse = Math.cos(bearing(from, to) - bearing(from, aimOf(from, index))) > 0.99;
    expectThat(isOnCourse, `${advice} Ghost number ${index + 1} goes another way.`);
  }
}

function expectHunting(game: Game, when: string): void {
  const { player, candle } = game.snapshot();
  const aims = [player, candle, { x: CANVAS.width - player.x, y: CANVAS.height - player.y }];
  expect(colours(game), `The ghosts' colours ${when}`).to.deep.equal([RED, GREEN, PINK]);
  expectHeadings(
    game,
    (ghost, index) => aims[index] ?? ghost,
    `Each ghost should hunt in its own way ${when}.`,
  );
}

function tacticsInUse(): number {
  const calls = watch(AIM);
  start().wait(50);
  return new Set(calls().map(({ className }) => className)).size;
}

function tacticsWritten(): number {
  return sourceCode()
    .extending('Tactic')
    .filter((tactic) => tactic.defines('aim')).length;
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint('Keep the ghosts in their order: chaser, guard, mirror. A tactic is made with `new`.');

  it('has three ways of hunting', () => expectHunting(start(), 'at first'));

  it('counts a candle', () => {
    expect(afterCandle().snapshot().score, 'The score').to.equal(1);
  });

  it('is still drawn', () => {
    expectThat(start().words().includes('Candles'), "Keep what Crypt's draw() does.");
  });
});

line('one', 1, 'Write one strategy', () => {
  hint(
    "In a new file, `import { Tactic, type Scene } from '../given/tactic.ts';`. `RED` is in `contract.ts`.",
  );
  hint('It has `readonly colour = RED;` and `aim(scene: Scene): Point { return scene.player; }`.');

  it('has a Tactic', () => {
    expectThat(
      tacticsWritten() >= 1,
      'Write a class that extends Tactic, with a colour and aim().',
    );
  });
});

line('three', 1, 'Write the other two', () => {
  hint('They can share a file with the first. `opposite` is in `given/places.ts`.');

  it('has three', () => {
    expectThat(tacticsWritten() >= 3, 'Write a Tactic for each of the three kinds of ghost.');
  });
});

line('hold', 1, 'Let a ghost hold one', () => {
  hint(
    "The constructor's second parameter becomes `private tactic: Tactic`. Then use `this.tactic.colour` and `this.tactic.aim(...)`.",
  );
  hint("In `Crypt`, `'chaser'` becomes `new Chase()`, or whatever you called it.");

  it("moves each ghost by its tactic's aim()", () => {
    const code = sourceCode();
    expectNowhere(
      code.asksForKind('chaser', 'guard', 'mirror'),
      "Ask the ghost's tactic, and not what kind it is.",
    );
    expectThat(tacticsInUse() >= 3, 'Give each ghost a different Tactic, and call its aim().');
    for (const index of [0, 1, 2]) {
      const matters = dependsOn({ ...AIM, returns: { x: 0, y: 0 } }, (switchOff) => {
        const game = start();
        switchOff();
        game.wait(50);
        return game.snapshot().ghosts[index];
      });
      expectThat(matters, 'Move each ghost towards the place that its aim() gives.');
    }
  });
});

line('scare', 1, 'Now scare them', () => {
  hint(
    'Let `Ghost` keep two tactics: its usual one, and the one in use. Give it a method `scare`, and call that in `collectCandle`.',
  );
  hint(
    '`scare` swaps the tactic and sets a field `msLeft` to `SCARE_MS`. `move` counts that down, and swaps back at 0.',
  );

  it('flees after a candle, and then hunts again', () => {
    expectThat(tacticsWritten() >= 4, 'Write a fourth Tactic, for a ghost that is scared.');
    const game = afterCandle();
    const { player } = game.snapshot();
    game.wait(SCARE_MS - 2 * LOOK_MS);
    expect(
      colours(game),
      'Give every ghost the new tactic for SCARE_MS. Their colours',
    ).to.deep.equal([SCARED, SCARED, SCARED]);
    expectHeadings(
      game,
      ({ x, y }) => ({ x: 2 * x - player.x, y: 2 * y - player.y }),
      'Scared ghosts should flee.',
    );
    game.wait(2 * LOOK_MS);
    expectHunting(game, 'after SCARE_MS');
  });

  it('starts again at a second candle, and still ends', () => {
    const game = afterCandle();
    const second = game.snapshot().candle;
    game.send({ type: 'pointerMove', ...second, pointer: 1 });
    game.waitUntil(({ candle }) => candle.x !== second.x || candle.y !== second.y, SCARE_MS, 50);
    game.wait(SCARE_MS - 2 * LOOK_MS);
    expect(
      colours(game),
      'A second candle gives a whole SCARE_MS again. Their colours',
    ).to.deep.equal([SCARED, SCARED, SCARED]);
    game.wait(3 * LOOK_MS);
    expect(
      colours(game),
      "Keep a ghost's own tactic in a field that scare() never changes. Their colours after two candles",
    ).to.deep.equal([RED, GREEN, PINK]);
  });
});
