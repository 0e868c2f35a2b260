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
import { BITE_MS, TANGLE_MS, type Snapshot } from '../contract.ts';

type Game = GameDriver<Snapshot>;

const SNAPSHOT = z.object({ phase: z.string(), fish: z.number() });
const NAMES = ['ready', 'waiting', 'biting', 'tangled'];
/** Each state that is entered from then on has its name, and none of its methods. */
const ONLY_NAMES = { base: 'State', method: 'join', how: 'ignore-subclass' } as const;

const start = (watch = false): Game => new GameDriver(SNAPSHOT, { watch });
const pull = (game: Game): void => game.click({ x: 200, y: 300 });
const waitForBite = (game: Game): boolean =>
  game.waitUntil(({ phase }) => phase === 'biting', 3200);

function expectPhase(game: Game, phase: string, words: string, when: string): void {
  expect(game.snapshot().phase, `The phase ${when}`).to.equal(phase);
  expectThat(game.words().includes(words), `Draw the phase '${phase}', which says "${words}".`);
}

/** `play` casts, and gives what the method should then have brought about. */
function expectMoved(method: string, owners: string, play: (game: Game) => unknown): void {
  const code = sourceCode();
  const movers = code.extending('State').filter((state) => state.has(method));
  expectThat(movers.length >= 2, `Give ${owners} a ${method}() of their own.`);
  expectNowhere(
    code.methods(method).asksForKind(...NAMES),
    `In ${method}(), don't ask which phase it is. Call the current phase's ${method}().`,
  );
  const matters = dependsOn(ONLY_NAMES, (switchOff) => {
    const game = start();
    switchOff();
    pull(game);
    return play(game);
  });
  expectThat(
    matters,
    `Make Fishing call the current phase's ${method}(), and leave the work to it.`,
  );
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint(
    'Watch the replay to see where it goes wrong. `snapshot()` must give the name of the current phase.',
  );

  it('lands a fish that is pulled in time', () => {
    const game = start();
    expectPhase(game, 'ready', 'Click to cast', 'at first');
    pull(game);
    game.wait(900);
    expectPhase(game, 'waiting', 'Wait for it', 'soon after a cast');
    waitForBite(game);
    game.wait(BITE_MS / 2);
    expectPhase(game, 'biting', 'Pull!', 'when a fish has come');
    pull(game);
    expect(game.snapshot(), 'After a pull in time').to.deep.equal({ phase: 'ready', fish: 1 });
  });

  it('gives nothing for a pull that is late or early', () => {
    const game = start();
    pull(game);
    waitForBite(game);
    game.wait(BITE_MS + 100);
    expect(game.snapshot(), 'After a missed bite').to.deep.equal({ phase: 'ready', fish: 0 });
    pull(game);
    pull(game);
    game.wait(TANGLE_MS + 100);
    expect(game.snapshot(), 'Some time after an early pull').to.deep.equal({
      phase: 'ready',
      fish: 0,
    });
  });

  it('takes a move of the pointer for no pull', () => {
    const game = start();
    pull(game);
    waitForBite(game);
    game.send({ type: 'pointerMove', x: 100, y: 100, pointer: 1 });
    expect(game.snapshot().fish, 'The fish, when the pointer has only moved').to.equal(0);
  });
});

line('classes', 1, 'Write a class for each phase', () => {
  hint(
    "`src/ready.ts` has `import { Phase } from './phase.ts';` and `export class Ready extends Phase { readonly name = 'ready'; }`.",
  );

  it('has three states', () => {
    const code = sourceCode();
    expectThat(
      code.extending('State').length > 0,
      'Make a file src/phase.ts, with a class Phase that extends State.',
    );
    for (const name of ['Ready', 'Waiting', 'Biting']) {
      const state = code.classNamed(name);
      expectThat(state.isA('State'), `Make ${name} extend Phase.`);
      expectThat(
        state.has('name'),
        `Give ${name} its name: readonly name = '${name.toLowerCase()}';`,
      );
    }
  });
});

line('machine', 1, 'Replace the flags with a machine', () => {
  hint(
    "`!this.isCast` becomes `this.phases.current.name === 'ready'`, and `this.isBiting` asks for `'biting'`.",
  );
  hint(
    '`isCast = true` is a change to `Waiting`, `isBiting = true` one to `Biting`, and `isCast = false` one to `Ready`.',
  );
  hint('`snapshot()` becomes `return { phase: this.phases.current.name, fish: this.lake.fish };`.');

  it('goes from phase to phase in a StateMachine', () => {
    const code = sourceCode();
    expectThat(
      code.creates('StateMachine').length > 0,
      'Give Fishing a field phases, and set it in the constructor: this.phases = new StateMachine<Phase>(new Ready(lake));',
    );
    expectNowhere(
      code.mentions('isCast', 'isBiting'),
      'Use the machine in place of isCast and isBiting.',
    );
    const game = start(true);
    pull(game);
    waitForBite(game);
    pull(game);
    const entered = new Set(
      evidence().flatMap(({ kind, name }) => (kind === 'state-entered' ? name : [])),
    );
    expect([...entered], 'Call changeTo() for each phase of a catch').to.deep.equal(
      NAMES.slice(0, 3),
    );
    const { elapsedMs } = game;
    const matters = dependsOn({ base: 'StateMachine', method: 'changeTo' }, (switchOff) => {
      switchOff();
      const twin = start();
      pull(twin);
      twin.wait(elapsedMs);
      pull(twin);
      return twin.snapshot().fish;
    });
    expectThat(
      matters,
      'Let the machine alone remember the phase. The game still works without it.',
    );
  });
});

line('draw', 1, 'Move the drawing', () => {
  hint(
    'In `Ready`, write `override draw(g: Graphics): void { drawReady(g); }`. Import what it uses.',
  );

  it('lets each phase draw itself', () => {
    expectMoved('draw', 'Ready, Waiting and Biting', (game) => game.words());
  });
});

line('tick', 1, 'Move the time', () => {
  hint(
    '`Waiting` has `private msLeft = this.lake.msUntilBite();`, and `Biting` has `private msLeft = BITE_MS;`.',
  );
  hint(
    "`Waiting`'s `tick` is `this.msLeft -= ms; if (this.msLeft <= 0) this.changeTo(new Biting(this.lake));`.",
  );
  hint('All that is left of `tick` in `Fishing` is `this.phases.current.tick(ms);`.');

  it('lets each phase keep its own time', () => {
    expectMoved('tick', 'Waiting and Biting', waitForBite);
  });
});

line('handle', 1, 'Move the input', () => {
  hint('Each branch of the `if` goes to one phase. Each phase asks `isPull(input)` first.');
  hint("`Ready`'s `handle` is `if (isPull(input)) this.changeTo(new Waiting(this.lake));`.");

  it('lets each phase answer a pull', () => {
    expectMoved('handle', 'Ready, Waiting and Biting', (game) => {
      pull(game);
      return game.snapshot().phase;
    });
    expectNowhere(
      sourceCode().asksForKind(...NAMES),
      "Don't ask which phase it is. Let the phase do the work.",
    );
  });
});

line('tangle', 1, 'Now tangle the line', () => {
  hint('`Tangled` is much like `Biting`, with no `handle`. `drawTangle` is in `given/art.ts`.');
  hint("In `Waiting`'s `handle`, change to `Tangled` in place of `Ready`.");

  it('is stuck for two seconds after an early pull', () => {
    const game = start(true);
    pull(game);
    pull(game);
    const isState = evidence().some(
      ({ kind, name }) => kind === 'state-entered' && name === 'tangled',
    );
    expectThat(isState, "On a pull while waiting, change to a new phase whose name is 'tangled'.");
    game.wait(TANGLE_MS - 200);
    pull(game);
    expectPhase(game, 'tangled', 'Tangled!', 'after a pull, just before TANGLE_MS is over');
    game.wait(400);
    expect(game.snapshot().phase, 'The phase after TANGLE_MS').to.equal('ready');
  });
});
