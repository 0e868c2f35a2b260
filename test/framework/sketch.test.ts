import { expect } from 'chai';
import { FixedSteps } from '../../framework/sketch/fixed-steps.ts';
import { HeldKeys } from '../../framework/sketch/held-keys.ts';
import { Repainter } from '../../framework/sketch/repainter.ts';

describe('FixedSteps', () => {
  it('gives sixty steps a second at any refresh rate', () => {
    for (const hertz of [30, 60, 144]) {
      const steps = new FixedSteps();
      const due = Array.from({ length: hertz + 1 }, (_, frame) =>
        steps.dueAt((frame * 1000) / hertz),
      );
      expect(due.reduce((a, b) => a + b)).to.equal(60);
    }
  });

  it('drops a gap over 200 ms', () => {
    const steps = new FixedSteps();
    expect([0, 200, 401, 418].map((ms) => steps.dueAt(ms))).to.deep.equal([0, 12, 0, 1]);
  });
});

describe('HeldKeys', () => {
  it('repeats each key after 16 steps and then every 6, whatever other keys do', () => {
    const sent = [];
    let step = 0;
    const keys = new HeldKeys(({ type, key, repeat }) =>
      sent.push(`${step} ${key} ${repeat ? 'again' : type}`),
    );
    keys.press('a');
    for (step = 1; step <= 23; step++) {
      keys.step();
      if (step === 5) keys.press('b');
      if (step === 9) keys.press('a');
    }
    keys.releaseAll();
    expect(sent).to.deep.equal([
      '0 a keyDown',
      '5 b keyDown',
      '16 a again',
      '21 b again',
      '22 a again',
      '24 a keyUp',
      '24 b keyUp',
    ]);
  });
});

describe('Repainter', () => {
  let painted, repainter;
  beforeEach(() => {
    painted = [];
    const names = ['clear', 'push', 'pop', 'fill', 'circle', 'text', 'stamp', 'bezier'];
    const methods = names.map((name) => [name, (...values) => painted.push([name, ...values])]);
    repainter = new Repainter({ ...Object.fromEntries(methods), CENTER: 'center' });
  });

  /** What reached p5 between its clear() and push() and the last pop(), or null if nothing did. */
  function show(draw) {
    const didPaint = repainter.show({ draw });
    expect(didPaint).to.equal(painted.length > 0);
    if (!didPaint) return null;
    const calls = painted.splice(0).map((call) => call.join(' '));
    expect([...calls.splice(0, 2), calls.pop()]).to.deep.equal(['clear', 'push', 'pop']);
    return calls.join(', ');
  }

  const circles =
    (...places) =>
    (g) =>
      places.forEach((x) => g.circle(x, g.CENTER));

  it('paints the whole of a frame that differs in any way, and nothing of one that does not', () => {
    const frames = [[1, 2], [1, 2], [1, 3], [1, 3, 4], [1], [1], [], []];
    expect(frames.map((places) => show(circles(...places)))).to.deep.equal([
      'circle 1 center, circle 2 center',
      null,
      'circle 1 center, circle 3 center',
      'circle 1 center, circle 3 center, circle 4 center',
      'circle 1 center',
      null,
      '',
      null,
    ]);
  });

  it('knows a sprite again, but never trusts a list to be unchanged', () => {
    const [first, second, colour] = [{}, {}, [0, 0, 0]];
    const stamps = [first, first, second].map((sprite) => show((g) => g.stamp(sprite, 0, 0)));
    expect(stamps.map(Boolean)).to.deep.equal([true, false, true]);
    show((g) => g.fill(colour));
    colour[0] = 255;
    expect(show((g) => g.fill(colour))).to.equal('fill 255,0,0');
  });

  it('keeps the rest of p5 in its place among the calls, and paints every frame from then on', () => {
    const curved = (g) => [g.fill(1), g.bezier(2), g.fill(3)];
    const plain = (g) => [g.fill(1), g.fill(3)];
    expect([curved, curved, plain, plain].map(show)).to.deep.equal([
      'fill 1, bezier 2, fill 3',
      'fill 1, bezier 2, fill 3',
      'fill 1, fill 3',
      'fill 1, fill 3',
    ]);
  });

  it('paints a still picture again about once a second, and after it is told to forget', () => {
    const frames = Array.from({ length: 130 }, () => show(circles(1)));
    expect(frames.filter(Boolean)).to.have.length(3);
    repainter.forget();
    expect(show(circles(1))).to.equal('circle 1 center');
  });
});
