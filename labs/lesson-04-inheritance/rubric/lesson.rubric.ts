import { expect } from 'chai';
import { alreadyPasses, expectThat, GameDriver, hint, line, sourceCode, watch, z } from '#rubric';
import { KITE, PLATE, THROW_MS, TIN, TIN_MS, type Snapshot } from '../contract.ts';

const SNAPSHOT = z.object({
  targets: z.array(
    z.object({
      location: z.object({ x: z.number(), y: z.number() }),
      colour: z.union([z.string(), z.number()]),
    }),
  ),
  score: z.number(),
});

function after(ms: number): GameDriver<Snapshot> {
  const game = new GameDriver(SNAPSHOT);
  game.wait(ms);
  return game;
}

function expectHit(game: GameDriver<Snapshot>, colour: string, what: string): void {
  const find = (): Snapshot['targets'][number] | undefined =>
    game.snapshot().targets.find((target) => target.colour === colour);
  const { x, y } =
    find()?.location ?? expect.fail(`Throw a ${what}, in its colour from contract.ts.`);
  expectThat(x > 0, `The ${what} should fly to the right.`);
  game.click({ x: x + 5, y: y + 5 });
  expectThat(!find() && game.snapshot().score > 0, `A click on the ${what} should hit it.`);
}

function expectInherits(name: string, parent: string, members: readonly string[]): void {
  const type = sourceCode().classNamed(name);
  expectThat(type.isA(parent), `Make ${name} extend ${parent}.`);
  for (const member of members) {
    const isCopied = type.defines(member) || type.fields.some((field) => field.name === member);
    expectThat(!isCopied, `Take ${member} out of ${name}, which inherits it from ${parent}.`);
  }
  const draws = watch({ base: 'Shape', method: 'draw' });
  after(TIN_MS + 400).frame();
  const isDrawn = draws().some(({ className }) => className === name);
  expectThat(
    isDrawn,
    `No ${name} was drawn. Throw one from the stall, and have the stall's tick() call the tick(ms) of the timer that throws it.`,
  );
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint('A class that extends a shape must not declare `location` again. Pass it to `super(...)`.');

  it('throws a plate and then a kite, to be hit', () => {
    const game = after(2 * THROW_MS + 400);
    game.frame();
    game.click({ x: 390, y: 200 });
    expect(game.snapshot().score, 'The score after a miss').to.equal(0);
    expectHit(game, PLATE, 'plate');
    expectHit(game, KITE, 'kite');
  });
});

line('circle', 1, 'A plate is a Circle', () => {
  hint("The import becomes `import { Circle, type Graphics, type Point } from '#framework';`.");
  hint('When you are done, `Plate` has only the constructor and `trace`.');

  it('inherits what was copied', () => {
    expectInherits('Plate', 'Circle', ['location', 'moveBy', 'contains', 'draw']);
  });
});

line('shape', 1, 'A kite is a Shape', () => {
  hint('The constructor is `constructor(centre: Point) { super(centre, KITE); }`.');
  hint(
    '`protected trace(g: Graphics): void` keeps three lines of `draw`: from `const` to `drawTail`.',
  );

  it('writes only what differs', () => {
    expectInherits('Kite', 'Shape', ['location', 'moveBy', 'draw']);
  });
});

line('hold', 1, 'A stall is not a Timer', () => {
  hint('With no parent, there is no `super` and no `override`. The constructor is left empty.');
  hint(
    'Keep `constructor(private readonly random: Random) {}`, since it makes the field `random`.',
  );

  it('holds its timer', () => {
    const code = sourceCode();
    expectThat(!code.classNamed('Stall').isA('Timer'), 'Take "extends Timer" off Stall.');
    expectThat(code.creates('Timer').length > 0, 'Give Stall a field that holds a new Timer.');
  });
});

line('tin', 1, 'Now add the tins', () => {
  hint(
    "`Tin` needs only a constructor, like `Plate`'s: `constructor(corner: Point) { super(corner, 30, TIN); }`. 30 is its side.",
  );
  hint('The new timer calls `this.targets.push(new Tin(this.startingPlace()))`. Tick it too.');

  it('throws a tin on its own beat', () => {
    expectInherits('Tin', 'Square', ['location', 'moveBy', 'draw']);
    const tins = after(2 * TIN_MS + 100)
      .snapshot()
      .targets.filter(({ colour }) => colour === TIN);
    expect(tins.length, 'Throw one tin every TIN_MS. The tins after twice that').to.equal(2);
    expectHit(after(TIN_MS + 400), TIN, 'tin');
  });
});
