import { expect } from 'chai';
import { FixedSteps } from '../../framework/machinery/sketch/fixed-steps.ts';
import { HeldKeys } from '../../framework/machinery/sketch/held-keys.ts';
import { keyOf } from '../../framework/machinery/sketch/keyboard.ts';

describe('keyOf', () => {
  for (const [what, code, key, name, bound] of [
    ["Dvorak's P", 'KeyR', 'p', 'KeyP'],
    ['a capital', 'KeyR', 'P', 'KeyP'],
    ["AZERTY's M", 'Semicolon', 'm', 'KeyM'],
    ["AZERTY's comma, where QWERTY has M", 'KeyM', ',', 'Comma'],
    ["AZERTY's Z, in the place of W", 'KeyW', 'z', 'KeyW'],
    ["Dvorak's O, in the place of S", 'KeyS', 'o', 'KeyS'],
    ['the same, in a game that uses O', 'KeyS', 'o', 'KeyO', ['KeyO']],
    ["Colemak's S, in the place of D", 'KeyD', 's', 'KeyD', ['KeyS', 'KeyD']],
    ['a Russian letter', 'KeyP', 'з', 'KeyP'],
    ["the number pad's Enter", 'NumpadEnter', 'Enter', 'Enter'],
  ]) {
    it(`names ${String(what)} ${String(name)}`, () =>
      expect(keyOf({ code, key }, bound)).to.equal(name));
  }
});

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
