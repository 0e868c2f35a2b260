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
  marksOnlyIn,
  sourceCode,
  z,
  type PatternPart,
} from '#rubric';
import { AGAIN, PLAN, type Snapshot } from '../contract.ts';

type Game = GameDriver<Snapshot>;

const SNAPSHOT = z.object({ phase: z.string(), floors: z.array(z.number()) });
const NAMES = ['swinging', 'falling', 'over'];
const WIDTHS = PLAN.flatMap(({ width, storeys }) => Array.from({ length: storeys }, () => width));

const start = (watch = false): Game => new GameDriver(SNAPSHOT, { watch });

/** Each floor is dropped as soon as it hangs, so they all land in one place. */
function build(game: Game, count: number): Snapshot {
  for (let floor = 0; floor < count; floor++) {
    game.press('Space');
    game.wait(50);
    game.press('Space');
    game.waitUntil(({ phase }) => phase !== 'falling', 1000, 50);
  }
  return game.snapshot();
}

function miss(game: Game): Snapshot {
  build(game, 1);
  game.wait(1500);
  return build(game, 1);
}

function isNeeded(part: PatternPart): boolean {
  return dependsOn(part, (switchOff) => {
    switchOff();
    return build(start(), 2).floors;
  });
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint('Fields are made from the top down, so put each one below those that it uses.');

  it('builds the whole plan', () => {
    const game = start();
    const first = game.frame();
    game.wait(100);
    expectThat(
      marksOnlyIn(game.frame(), first).length > 0,
      'Swing the hanging floor, and draw it.',
    );
    expect(build(game, WIDTHS.length), 'After the last floor').to.deep.equal({
      phase: 'over',
      floors: WIDTHS,
    });
    expectThat(
      game.words().includes('You built'),
      "Call the tower's drawResult() when it is over.",
    );
  });

  it('ends at a miss', () => {
    expect(miss(start()), 'After a miss').to.deep.equal({
      phase: 'over',
      floors: WIDTHS.slice(0, 1),
    });
  });

  it('shows the floor as it falls', () => {
    const game = start();
    game.press('Space');
    game.wait(50);
    const first = game.frame();
    game.wait(50);
    expectThat(marksOnlyIn(game.frame(), first).length > 0, 'Draw the floor while it falls.');
  });
});

line('iterator', 1, 'Walk the plan with an Iterator', () => {
  hint('Extend `BaseIterator<number>`, and move `section` and `storey` into it.');
  hint(
    'Most of `hangFloor` is its `advance`, which returns `section.width`. `this.section < PLAN.length` is its `hasNext`.',
  );

  it('takes each width from next()', () => {
    const code = sourceCode();
    expectThat(
      code.extending('BaseIterator').length > 0,
      'Write a class that extends BaseIterator, and gives the widths in PLAN.',
    );
    expectThat(
      isNeeded({ base: 'BaseIterator', method: 'next', how: 'repeat' }),
      "Take each floor's width from your iterator's next().",
    );
  });
});

line('proxy', 1, 'Wire the lever to a Proxy', () => {
  hint('It extends `BaseProxy<Droppable>`, implements `Droppable`, and has one method.');
  hint('Wherever `Crane` sets `this.lever.load`, call `setSubject` on the proxy instead.');

  it('drops each floor through one proxy', () => {
    const code = sourceCode();
    const isWritten = code.extending('BaseProxy').some((proxy) => proxy.defines('drop'));
    expectThat(isWritten, 'Write a class that extends BaseProxy, and has drop().');
    expectNowhere(
      code.classNamed('Lever').mentions('undefined', 'hasSubject'),
      'Let Lever take a Droppable in its constructor, and trust it to be there.',
    );
    build(start(true), 1);
    const owners = evidence().flatMap(({ kind, owner }) =>
      kind === 'proxy-subject-set' ? owner : [],
    );
    expectThat(
      new Set(owners).size < owners.length,
      'Keep one proxy, and call its setSubject() for each new floor.',
    );
    expectThat(
      isNeeded({ base: 'BaseProxy', method: 'setSubject' }),
      'Give Lever the proxy, and not a floor.',
    );
  });
});

line('state', 1, 'Make each phase a State', () => {
  hint(
    'Begin with a class such as `Site`, whose fields are the tower, the iterator and the proxy. Your `Phase` takes one, as it took the lake in lesson 6.',
  );
  hint(
    'The swinging state makes its own floor: `private readonly floor = new Floor(this.site.widths.next());`.',
  );
  hint(
    'The falling state is given that floor: `constructor(site: Site, private readonly floor: Floor) { super(site); }`.',
  );

  it('leaves time and drawing to the current state', () => {
    const code = sourceCode();
    expectThat(code.extending('State').length >= 3, 'Write a State for each of the three phases.');
    expectNowhere(
      code.asksForKind(...NAMES),
      "Don't ask which phase it is. Let the current state do the work.",
    );
    miss(start(true));
    const entered = new Set(
      evidence().flatMap(({ kind, name }) => (kind === 'state-entered' ? name : [])),
    );
    expect(
      [...entered],
      'Keep the phase in a StateMachine. The states that it entered',
    ).to.deep.equal(NAMES);
    expectThat(
      isNeeded({ base: 'State', method: 'join', how: 'ignore-subclass' }),
      "Move the work of tick() into the states, and call the current one's.",
    );
  });
});

line('again', 1, 'Now play again', () => {
  hint(
    'The state that is over returns `[AGAIN]` from `controls()`, and asks `isControl(input, AGAIN.id)` in `handle`. Import `isControl` from the framework.',
  );
  hint(
    'Make a new tower and a new iterator, but keep the proxy: the lever holds it. Then change to swinging.',
  );

  it('starts a new tower when it is over', () => {
    const game = start();
    expectThat(!game.control(AGAIN.id), 'Offer the button only when the game is over.');
    miss(game);
    expectThat(!!game.control(AGAIN.id), 'When the game is over, return [AGAIN] from controls().');
    game.pressButton(AGAIN.id);
    expect(
      game.snapshot(),
      'Give the same proxy a new tower, since the lever holds the proxy. After Play again',
    ).to.deep.equal({ phase: 'swinging', floors: [] });
    expect(build(game, 3).floors, 'The floors of the second tower').to.deep.equal(
      WIDTHS.slice(0, 3),
    );
  });

  it('waits for the button', () => {
    const game = start();
    miss(game);
    game.send({ type: 'pointerMove', x: 100, y: 100, pointer: 1 });
    expect(game.snapshot().phase, 'The phase, when the pointer has only moved').to.equal('over');
  });
});
