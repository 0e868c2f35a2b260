import { expect } from 'chai';
import {
  dependsOn,
  Difference,
  expectCircle,
  expectEvidence,
  hint,
  judgeFrames,
  line,
} from '#rubric';
import { CANVAS, CATCHES_TO_WIN, HOP_MS, RADIUS } from '../contract.ts';
import { catchIt, HOME, start } from './driver.ts';
import { randomPlay } from './random-play.ts';

line('shown', 20, 'The firefly is drawn where it is', () => {
  hint('Make a Circle at setup.firefly, and call its draw(g).');

  it("begins at the setup's place", () => {
    expect(start().snapshot().firefly, 'Its place').to.deep.equal(HOME);
  });

  it('is drawn there, in its size', () => {
    // The twins differ only in where the firefly is, so their pictures differ only there.
    const twins = [start(), start({ firefly: { x: 300, y: 200 } })] as const;
    for (const game of twins) game.wait(HOP_MS / 2);
    judgeFrames(twins, (frames) => {
      const circle = { ...HOME, radius: RADIUS };
      expectCircle(new Difference(...frames), circle, 'The firefly should be drawn where it is');
    });
  });
});

line('hop', 20, 'It hops to a random place every second', () => {
  hint('Give a Timer the time from tick(ms), and move the firefly when it fires.');

  it('stays for a while, and then moves', () => {
    const game = start();
    game.wait(0.8 * HOP_MS);
    expect(game.snapshot().firefly, 'Its place after 0.8 s').to.deep.equal(HOME);
    game.wait(0.4 * HOP_MS);
    expect(game.snapshot().firefly, 'Its place after 1.2 s').not.to.deep.equal(HOME);
  });

  it('stays wholly on the canvas', () => {
    const game = start();
    for (let hop = 0; hop < 100; hop++) {
      game.wait(HOP_MS);
      const { x, y } = game.snapshot().firefly;
      expect(x, 'Its x').to.be.within(RADIUS, CANVAS.width - RADIUS);
      expect(y, 'Its y').to.be.within(RADIUS, CANVAS.height - RADIUS);
    }
  });
});

line('catch', 30, 'A click on it is a catch', () => {
  hint("On a 'pointerDown', ask the circle whether it contains the input.");

  it('counts a hit, and not a miss', () => {
    const game = start();
    game.click({ x: HOME.x + RADIUS, y: HOME.y + RADIUS });
    expect(game.snapshot().catches, 'The catches after a miss').to.equal(0);
    game.click(HOME);
    expect(game.snapshot().catches, 'The catches after a hit').to.equal(1);
  });

  it('counts as the button goes down, and not as it comes up', () => {
    const game = start();
    game.send({ type: 'pointerDown', ...HOME, pointer: 1 });
    expect(game.snapshot().catches, 'The catches while the button is down').to.equal(1);
    game.send({ type: 'pointerUp', ...game.snapshot().firefly, pointer: 1 });
    expect(game.snapshot().catches, 'The catches once it is up').to.equal(1);
  });

  it('counts a hit at any moment', () => randomPlay.expectNoFaultOf('catch'));
});

line('win', 20, 'Five catches win', () => {
  hint("Report won: true at the fifth catch, and don't count any more.");

  it('is won at the fifth catch', () => {
    const game = start();
    catchIt(game, CATCHES_TO_WIN - 1);
    expect(game.snapshot().won, 'won, after four catches').to.equal(false);
    catchIt(game, 2);
    expect(game.snapshot().won, 'won, after five catches').to.equal(true);
    expect(game.snapshot().catches, 'The catches at the end').to.equal(CATCHES_TO_WIN);
  });

  it('counts nothing after that', () => randomPlay.expectNoFaultOf('win'));
});

line('state', 10, 'Winning is a change of State', () => {
  hint('Write a State for chasing and one for having won, and keep them in a StateMachine.');

  it('needs its StateMachine to win', () => {
    const game = start();
    catchIt(game, CATCHES_TO_WIN);
    expect(game.snapshot().won, 'won, after five catches').to.equal(true);

    const matters = dependsOn({ base: 'StateMachine', method: 'changeTo' }, (switchOff) => {
      const other = start();
      switchOff();
      catchIt(other, CATCHES_TO_WIN + 1);
      return other.snapshot();
    });
    expectEvidence(matters, 'it is won just the same when StateMachine.changeTo() does nothing.');
  });
});
