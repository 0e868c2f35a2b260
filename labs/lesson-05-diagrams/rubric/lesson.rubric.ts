import { expect } from 'chai';
import {
  alreadyPasses,
  expectNowhere,
  expectShape,
  expectThat,
  GameDriver,
  hint,
  line,
  solution,
  sourceCode,
  watch,
  z,
  type Point,
} from '#rubric';
import { FUEL_MS, GROUND_Y, PAD_CORNER, type Outcome, type Snapshot } from '../contract.ts';

const SNAPSHOT = z.object({
  y: z.number(),
  fuel: z.number(),
  outcome: z.enum(['flying', 'landed', 'crashed']),
});
const ANSWERS = [
  ['hasATank', 'lander', 'Find the thin arrow that points at Tank. Where does it start?'],
  ['padExtends', 'rectangle', 'Follow the solid line from Pad to its hollow arrowhead.'],
  ['landerImplements', 'drawable', 'Follow the dashed line from Lander to its hollow arrowhead.'],
  ['privateInTank', 'fuel', "Find the minus sign in Tank's box, and write only the name."],
] as const;

function start(place?: Point): GameDriver<Snapshot> {
  return new GameDriver(SNAPSHOT, { setup: { start: place } });
}

function dropFrom(x: number, height: number): Outcome {
  const game = start({ x, y: GROUND_Y - height });
  game.waitUntil(({ outcome }) => outcome !== 'flying', 5000, 500);
  return game.snapshot().outcome;
}

function expectField(owner: string, name: string, type: string): void {
  const field = sourceCode()
    .classNamed(owner)
    .fields.find((each) => each.name === name);
  expectThat(!!field?.code.mentions(type).length, `Give ${owner} a field "${name}: ${type}".`);
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint('Give a new field its first value, such as `= new Tank()`, and import its class.');
  hint('What has brackets in the diagram is a method, so call it: `this.tank.level()`.');

  it('crashes from high up, and lands from low down', () => {
    expect(dropFrom(PAD_CORNER.x - 50, 100), 'After a long fall').to.equal('crashed');
    expect(dropFrom(PAD_CORNER.x + 20, 5), 'After a short fall').to.equal('landed');
  });

  it('rises while its engine fires', () => {
    const game = start({ x: 40, y: 200 });
    game.hold('Space');
    game.wait(500);
    expectThat(game.snapshot().y < 200, 'Holding Space should lift the lander.');
  });
});

line('read', 1, 'Read the diagram', () => {
  hint("Write each name between its quotes, like `hasATank: 'Mission',` (which is wrong).");

  it('has four right answers', () => {
    const shape = z.record(z.string(), z.string());
    const answers = expectShape(solution<{ answers: unknown }>().answers, shape, 'answers');
    for (const [question, answer, advice] of ANSWERS) {
      const given = answers[question]?.trim().toLowerCase();
      expectThat(given === answer, `Answer ${question} in src/answers.ts. ${advice}`);
    }
  });
});

line('tank', 1, 'Build a box', () => {
  hint(
    '`- fuel: number` is written `private fuel = FUEL_MS;`. The two lines with brackets are methods.',
  );
  hint('In `burn`, write `this.fuel = Math.max(0, this.fuel - ms);`.');

  it('has the members of its box', () => {
    const tank = sourceCode().classNamed('Tank');
    const isHidden = tank.fields.some(({ name, isPrivate }) => name === 'fuel' && isPrivate);
    expectThat(isHidden, 'Give Tank a private field called fuel.');
    for (const name of ['level', 'burn']) {
      expectThat(tank.defines(name), `Give Tank a method ${name}().`);
    }
  });
});

line('has-a', 1, 'Build a "has a" arrow', () => {
  hint('In `Lander`, the arrow is `private readonly tank = new Tank();`.');
  hint(
    'In `fly`, set `this.isFiring = wantsThrust && this.tank.level() > 0;`, and call `this.tank.burn(ms)` inside the `if`.',
  );

  it('gives the tank to the lander alone', () => {
    expectField('Lander', 'tank', 'Tank');
    const code = sourceCode();
    expectThat(
      code.classNamed('Lander').mentions('burn').length > 0,
      "Call the tank's burn() in fly().",
    );
    expectNowhere(
      code.classNamed('Mission').mentions('Tank', 'tank'),
      'No arrow leads from Mission to Tank, so leave it to Lander.',
    );
  });

  it('burns fuel while it fires, until there is none', () => {
    const game = start();
    game.wait(200);
    game.hold('Space');
    game.wait(FUEL_MS / 2);
    expect(
      game.snapshot().fuel,
      'Burn fuel only while firing. fuelLeft() at half time',
    ).to.be.closeTo(0.5, 0.03);
    game.wait(FUEL_MS + 3000);
    const { y, fuel } = game.snapshot();
    expect(fuel, 'Stop the tank at 0').to.equal(0);
    game.wait(200);
    expectThat(game.snapshot().y > y, 'Stop the engine when the tank is empty.');
  });
});

line('is-a', 1, 'Build an "is a" arrow', () => {
  hint(
    "`class Pad extends Rectangle` needs only `constructor() { super(PAD_CORNER, PAD_SIZE, 'lime'); }`.",
  );
  hint(
    'In `outcome()`, ask for `this.lander.isGentle() && this.pad.contains(this.lander.location)`.',
  );

  it('has a pad, which is the only place to land', () => {
    expectThat(sourceCode().classNamed('Pad').isA('Rectangle'), 'Make Pad extend Rectangle.');
    expectField('Mission', 'pad', 'Pad');
    const draws = watch({ base: 'Shape', method: 'draw' });
    start().frame();
    expectThat(draws().length > 0, "Call this.pad.draw(g) in Mission's draw().");
    expect(dropFrom(50, 5), 'Make a landing beside the pad a crash').to.equal('crashed');
  });
});
