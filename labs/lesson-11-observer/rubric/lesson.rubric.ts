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
  z,
} from '#rubric';
import { KICKS_FOR_A_MEDAL, type Snapshot } from '../contract.ts';

type Game = GameDriver<Snapshot>;

const SNAPSHOT = z.object({
  ball: z.object({ x: z.number(), y: z.number() }),
  kicks: z.number(),
  mood: z.enum(['waiting', 'cheering', 'groaning']),
  medals: z.number(),
});

const start = (): Game => new GameDriver(SNAPSHOT);

function kick(game: Game, times: number): Snapshot {
  for (let count = 0; count < times; count++) game.click(game.snapshot().ball);
  return game.snapshot();
}

function drop(game: Game): Snapshot {
  game.wait(1500);
  return game.snapshot();
}

/** Whether the news of some kicks, or else of a drop, reaches this part of the game by `notify`. */
function hears(part: keyof Snapshot, news: 'kick' | 'drop'): boolean {
  return dependsOn({ base: 'Subject', method: 'notify' }, (switchOff) => {
    const game = start();
    if (news === 'drop') kick(game, 1);
    switchOff();
    return (news === 'drop' ? drop(game) : kick(game, KICKS_FOR_A_MEDAL))[part];
  });
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint(
    'If nothing is counted, attach the observers in `Pitch`. If a kick counts twice, `Ball` still calls the scoreboard itself.',
  );

  it('counts and cheers each kick, until a drop', () => {
    const game = start();
    const { kicks, mood } = kick(game, 2);
    expect({ kicks, mood }, 'After two kicks').to.deep.equal({ kicks: 2, mood: 'cheering' });
    const after = drop(game);
    expect({ kicks: after.kicks, mood: after.mood }, 'After a drop').to.deep.equal({
      kicks: 0,
      mood: 'groaning',
    });
  });

  it('is still drawn', () => {
    const game = start();
    kick(game, 3);
    expectThat(game.words().includes('3'), "Draw the scoreboard's kicks in Pitch.");
  });
});

line('listen', 1, 'Make two observers', () => {
  hint("Each file needs `import type { News, Observer } from '../given/observer.ts';`.");
  hint("`Scoreboard`'s `update` is `if (news === 'kick') this.add(); else this.reset();`.");

  it('has two Observers', () => {
    for (const name of ['Scoreboard', 'Crowd']) {
      const type = sourceCode().classNamed(name);
      expectThat(type.isA('Observer'), `Write "implements Observer" on the class ${name}.`);
      expectThat(type.defines('update'), `Give ${name} a method update(news: News).`);
    }
  });
});

line('announce', 1, 'Announce the news', () => {
  hint(
    "`Subject` is a class, so import it without `type`: `import { Subject } from '../given/observer.ts';`.",
  );
  hint(
    'Two pairs of lines in `Ball` each become one `notify`. `Pitch` gets two calls of `attach`, after it makes the ball.',
  );

  it('tells them through notify()', () => {
    expectThat(sourceCode().classNamed('Ball').isA('Subject'), 'Make Ball extend Subject.');
    for (const news of ['kick', 'drop'] as const) {
      expectThat(
        hears('kicks', news),
        `Tell the scoreboard of a ${news} only by notify('${news}').`,
      );
      expectThat(hears('mood', news), `Tell the crowd of a ${news} only by notify('${news}').`);
    }
  });
});

line('forget', 1, 'Let the ball forget them', () => {
  hint('A class with no constructor uses that of its parent, so `super()` goes too.');

  it('has a Ball that names no observer', () => {
    const code = sourceCode();
    const names = ['Scoreboard', 'Crowd', ...code.extending('Observer').map(({ name }) => name)];
    const places = code
      .classNamed('Ball')
      .mentions(...names, ...names.map((name) => name.toLowerCase()));
    expectNowhere(places, "Take the observers out of Ball. It needn't know who listens.");
  });
});

line('medals', 1, 'Now add the medals', () => {
  hint('It is much like `Scoreboard`, with a second field for the medals that it has won.');
  hint(
    'After counting a kick, ask `this.kicks % KICKS_FOR_A_MEDAL === 0`. A drop only sets `kicks` to 0.',
  );

  it('gives one for each five in a row', () => {
    expectThat(
      sourceCode().extending('Observer').length >= 3,
      'Write a third class that implements Observer.',
    );
    const game = start();
    kick(game, KICKS_FOR_A_MEDAL - 1);
    drop(game);
    expect(kick(game, 1).medals, 'The medals after 4 kicks, a drop and a kick').to.equal(0);
    expect(kick(game, 2 * KICKS_FOR_A_MEDAL - 1).medals, 'The medals after 10 in a row').to.equal(
      2,
    );
    expect(drop(game).medals, 'The medals after a drop').to.equal(2);
    expectThat(hears('medals', 'kick'), 'Attach it to the ball, and count in its update().');
  });

  it('begins its count again after a drop', () => {
    const game = start();
    kick(game, 1);
    drop(game);
    const { medals } = kick(game, KICKS_FOR_A_MEDAL - 1);
    expect(medals, 'The medals after a kick, a drop and 4 kicks').to.equal(0);
    expect(kick(game, 1).medals, 'The medals after one more').to.equal(1);
  });
});
