import { expectVerdict, VERDICTS } from '../support/games.ts';
import { RELEASE, runs } from '../support/release.ts';

/** Each change grades these, which cover each lab and each kind of style and of fault. */
const FEW = [
  'right/binario-plain',
  'right/mario-emoji',
  'right/mario-module-variables',
  'right/mario-polls-keys',
  'right/noverlap-beach-balls',
  'right/noverlap-trails',
  'wrong/mario-clock-runs-in-pause',
  'wrong/mario-left-between-pills',
  'wrong/mario-sprites-swapped',
  'wrong/mario-token-patterns',
  'wrong/mario-upside-down',
  'wrong/noverlap-deaf-between-rounds',
  'wrong/noverlap-picture-is-text',
];

describe('games in the styles of beginners', () => {
  for (const name of RELEASE ? Object.keys(VERDICTS) : FEW) {
    it(`${name} gets its verdict`, async () => {
      for (let seed = 1; seed <= runs(1, 10); seed++) await expectVerdict(name, seed);
    }).timeout(runs(600_000, 1_800_000));
  }
});
