import { expectVerdict, VERDICTS } from '../support/games.ts';

describe('games in the styles of beginners', () => {
  for (const name of Object.keys(VERDICTS)) {
    it(`${name} gets its verdict`, () => expectVerdict(name, 1));
  }
});
