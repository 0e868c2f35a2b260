import { expect } from 'chai';
import { InputState } from '../../framework/machinery/p5/input-state.ts';

describe("p5's key, keyCode and keyIsDown", () => {
  it('name a letter, a digit, a sign and an arrow as p5 does', () => {
    const KEYS = {
      KeyA: ['a', 65],
      Digit1: ['1', 49],
      Space: [' ', 32],
      Minus: ['-', 189],
      Comma: [',', 188],
      ArrowLeft: ['ArrowLeft', 37],
    };
    for (const [name, [key, code]] of Object.entries(KEYS)) {
      const input = new InputState();
      input.follow({ type: 'keyDown', key: name, repeat: false });
      expect([input.key, input.keyCode]).to.deep.equal([key, code]);
      const down = [name, key, code, 'b', undefined].filter((each) => input.isKeyDown(each));
      expect(down).to.deep.equal([name, key, code]);
    }
  });
});
