import { expect } from 'chai';
import {
  alreadyPasses,
  Difference,
  boxAround,
  expectNowhere,
  expectThat,
  GameDriver,
  hint,
  line,
  sourceCode,
  z,
  type Point,
} from '#rubric';
import { CAMPFIRE, LAMPS, PANES, type Snapshot } from '../contract.ts';

const SNAPSHOT = z.object({ dark: z.number(), wins: z.number() });

function start(): GameDriver<Snapshot> {
  return new GameDriver(SNAPSHOT);
}

function expectLights(places: readonly Point[], what: string): void {
  const game = start();
  const [{ dark }, before] = [game.snapshot(), game.frame()];
  for (const place of places) game.click(place);
  expectThat(game.snapshot().dark === dark - places.length, `A click should light ${what}.`);
  const change = new Difference(game.frame(), before);
  const isShown = places.every((place) => change.within(boxAround(place, 30)).area > 0);
  expectThat(isShown, `Draw ${what}, so that the player sees it light up.`);
  game.wait(5000);
  expectThat(game.snapshot().dark === dark, `The wind should put out ${what}.`);
}

function expectPromise(name: string, promise: string, members: readonly string[]): void {
  const type = sourceCode().classNamed(name);
  expectThat(type.isA(promise), `Make the class ${name} say that it implements ${promise}.`);
  for (const member of members) {
    expectThat(
      type.has(member),
      `${name} promises to be ${promise}, so give it a member called ${member}.`,
    );
  }
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint('"Not a function" means that `Town` still uses a name that you have changed.');
  hint('"Not iterable" means that `...` stands before one object. Only a list needs it.');

  it('lights each lamp and pane, until the wind comes', () => {
    expectLights([...LAMPS, ...PANES], 'each lamp and each pane');
  });

  it('is won when all are lit', () => {
    const game = start();
    for (const place of [...LAMPS, ...PANES, CAMPFIRE]) game.click(place);
    expect(game.snapshot(), 'With every light lit').to.deep.equal({ dark: 0, wins: 1 });
  });

  it('has a wind that is drawn, and that spares what it has not reached', () => {
    const game = start();
    const [{ dark }, before] = [game.snapshot(), game.frame()];
    game.wait(100);
    expectThat(new Difference(game.frame(), before).exists, 'Draw the wind, as it blows.');
    for (const place of PANES) game.click(place);
    game.wait(50);
    expectThat(game.snapshot().dark < dark, 'Put out only the lights that the wind reaches.');
  });
});

line('drawable', 1, 'Promise to be Drawable', () => {
  hint('The first line of the class becomes `export class Lamp implements Drawable {`.');
  hint('Rename `render` in `pane.ts` and `paint` in `wind.ts`, and their calls in `town.ts`.');

  it('has three Drawable classes', () => {
    for (const name of ['Lamp', 'Pane', 'Wind']) expectPromise(name, 'Drawable', ['draw']);
  });
});

line('selectable', 1, 'Promise to be Selectable', () => {
  hint('Put `lamp.ts` beside `pane.ts`. Their members are in the same order.');
  hint(
    '`bright` becomes `selected`, `covers` `contains`, `switchOn` `select`, and `switchOff` `deselect`.',
  );

  it('has two Selectable classes', () => {
    for (const name of ['Lamp', 'Pane']) {
      expectPromise(name, 'Selectable', ['selected', 'contains', 'select', 'deselect']);
    }
  });
});

line('list', 1, 'Keep one list', () => {
  hint(
    'That constructor declares the field `lights`, and fills it. The getter `dark` uses it too.',
  );
  hint(
    'Move the two `.map` lines to `index.ts` as constants, with their imports. Then `return new Town([...lamps, ...panes]);`.',
  );
  hint(
    'Each pair of loops becomes one, such as `for (const light of this.lights) light.draw(g);`.',
  );

  it('has a Town that knows only the interfaces', () => {
    const town = sourceCode().classNamed('Town');
    expectNowhere(
      town.mentions('Lamp', 'Pane', 'Campfire'),
      'Make the lights in index.ts, and give Town one list of them.',
    );
    expectNowhere(
      town.asksForKind('lamp', 'pane'),
      'Treat every light alike, without asking what it is.',
    );
    const loops = town.mentions('contains');
    expectNowhere(loops.length > 1 ? loops : [], 'Use one loop for all the lights.');
  });
});

line('campfire', 1, 'Now add the campfire', () => {
  hint(
    'Copy `lamp.ts` to `campfire.ts`. Change the name of the class, and `drawLamp` to `drawCampfire`.',
  );
  hint('In `index.ts`, import it, and put `new Campfire(CAMPFIRE)` at the end of the list.');

  it('is one more light', () => {
    expectPromise('Campfire', 'Selectable', []);
    expectLights([CAMPFIRE], 'the campfire');
  });
});
