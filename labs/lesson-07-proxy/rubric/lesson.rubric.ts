import { expect } from 'chai';
import {
  alreadyPasses,
  dependsOn,
  evidence,
  expectNowhere,
  expectThat,
  GameDriver,
  hint,
  line,
  sourceCode,
  z,
} from '#rubric';
import { LANE_HEIGHT, MIDDLE_Y, type Snapshot } from '../contract.ts';

type Game = GameDriver<Snapshot>;
type Move = (game: Game) => void;

const SNAPSHOT = z.object({ planeY: z.optional(z.number()), hoopY: z.number(), score: z.number() });
const KEYS: [Move, Move] = [(game) => game.press('ArrowUp'), (game) => game.press('ArrowDown')];
const FINGER: [Move, Move] = [
  (game) => game.click({ x: 200, y: 10 }),
  (game) => game.click({ x: 200, y: 390 }),
];
const BUTTONS: [Move, Move] = [
  (game) => game.pressButton('climb'),
  (game) => game.pressButton('dive'),
];

const start = (watch = false): Game => new GameDriver(SNAPSHOT, { watch });
const waitForGap = (game: Game): boolean =>
  game.waitUntil(({ planeY }) => planeY === undefined, 3000, 200);
const waitForPlane = (game: Game): boolean =>
  game.waitUntil(({ planeY }) => planeY !== undefined, 1000, 200);

function expectSteers([climb, dive]: [Move, Move], what: string): void {
  const game = start();
  for (const plane of ['first', 'second']) {
    climb(game);
    expect(game.snapshot().planeY, `${what} should make the ${plane} plane climb. Its y`).to.equal(
      MIDDLE_Y - LANE_HEIGHT,
    );
    dive(game);
    expect(game.snapshot().planeY, `${what} should make the ${plane} plane dive. Its y`).to.equal(
      MIDDLE_Y,
    );
    waitForGap(game);
    climb(game);
    dive(game);
    dive(game);
    waitForPlane(game);
  }
}

/** Whether a move reaches the second plane by way of `setSubject`. */
function goesByProxy(move: Move): boolean {
  return dependsOn({ base: 'BaseProxy', method: 'setSubject' }, (switchOff) => {
    const game = start();
    waitForGap(game);
    switchOff();
    waitForPlane(game);
    move(game);
    return game.snapshot().planeY;
  });
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint(
    'If the proxy has no subject: call `setSubject` in `launch`, and ask `this.hasSubject` in all three members of the proxy.',
  );
  hint('Fields are made from the top down. The proxy must come above `keys` and `finger`.');

  it('is steered by the keys', () => expectSteers(KEYS, 'A key'));

  it('is steered by clicks', () => expectSteers(FINGER, 'A click'));

  it('scores a plane that clicks have steered through the hoop', () => {
    const game = start();
    const { hoopY } = game.snapshot();
    game.click({ x: 200, y: hoopY });
    if (game.snapshot().planeY !== hoopY) game.click({ x: 200, y: hoopY });
    waitForGap(game);
    expect(game.snapshot().score, 'The score').to.equal(1);
  });

  it('is still drawn', () => {
    expectThat(start().words().includes('Hoops'), "Keep what Airfield's draw() does.");
  });
});

line('proxy', 1, 'Write the proxy', () => {
  hint(
    "It begins with `import { BaseProxy } from '#framework';` and the import of `Steerable` that `keys.ts` has.",
  );
  hint('The getter is `get y(): number { return this.subject.y; }`.');

  it('has a stand-in for a plane', () => {
    const [proxy] = sourceCode().extending('BaseProxy');
    if (!proxy) expect.fail('Make a file src/plane-proxy.ts, with a class that extends BaseProxy.');
    expectThat(proxy.isA('Steerable'), `Write "implements Steerable" on ${proxy.name}.`);
    for (const name of ['climb', 'dive', 'y']) {
      expectThat(
        proxy.defines(name),
        `Give ${proxy.name} a member ${name} that asks this.subject.`,
      );
    }
  });
});

line('wire', 1, 'Wire it once', () => {
  hint(
    'Above `keys`, add the field `private readonly proxy = new PlaneProxy();`. Then `new Keys(this.proxy)`, and the same for `Finger`.',
  );
  hint('The last line of `launch` is `this.proxy.setSubject(this.plane);`.');

  it('steers each plane through one proxy', () => {
    const code = sourceCode();
    for (const name of ['Keys', 'Finger']) {
      expectNowhere(
        code.classNamed(name).mentions('undefined', 'hasSubject'),
        `Let ${name} take a Steerable in its constructor, and trust it to be there.`,
      );
    }
    const game = start(true);
    waitForGap(game);
    waitForPlane(game);
    const owners = evidence().flatMap(({ kind, owner }) =>
      kind === 'proxy-subject-set' ? owner : [],
    );
    expectThat(
      new Set(owners).size < owners.length,
      'Keep one proxy, and call its setSubject() for each new plane.',
    );
    expectThat(goesByProxy(KEYS[0]), 'Give Keys the proxy, and not a plane.');
    expectThat(goesByProxy(FINGER[0]), 'Give Finger the proxy, and not a plane.');
  });
});

line('nobody', 1, 'Stand for nobody', () => {
  hint('`climb` becomes `if (this.hasSubject) this.subject.climb();`.');
  hint('The getter must give something: `return this.hasSubject ? this.subject.y : MIDDLE_Y;`.');

  it('has no subject between planes', () => {
    const game = start(true);
    const reachesPlane = (): boolean => {
      evidence();
      for (const move of [...KEYS, ...FINGER]) move(game);
      return evidence().some(({ kind }) => kind === 'proxy-subject-read');
    };
    expectThat(reachesPlane(), 'Steer through the proxy, as the step before this one asks.');
    waitForGap(game);
    expectThat(!reachesPlane(), "Call the proxy's setSubject(undefined) in retire().");
  });
});

line('buttons', 1, 'Now add the buttons', () => {
  hint("Import it from `'../given/buttons.ts'`, and treat it just as you treat `keys`.");
  hint('`controls()` becomes `return this.buttons.controls();`.');

  it('is steered by the buttons', () => {
    expectThat(
      start().controls().length > 0,
      'Make a Buttons in Airfield, and return its controls().',
    );
    expectSteers(BUTTONS, 'A button');
    expectThat(goesByProxy(BUTTONS[0]), 'Give Buttons the proxy, and not a plane.');
  });
});
