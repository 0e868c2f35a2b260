import { expect } from 'chai';
import { arcadeHere } from '../support/arcade-here.ts';
import { arcade, tempFolder } from '../support/arcade.ts';

describe('wrong usage', () => {
  const inUse = tempFolder({ 'thesis.txt': 'mine' });
  const cases = [
    [['play', 'pong'], /^There is no lab "pong"\. The labs are: .*noverlap/],
    [['grade', 'pong', '.'], /^There is no lab "pong"/],
    [['grade', 'noverlap', 'no/such/folder'], /^There is no folder.*such.folder/],
    [['grade', 'noverlap', '.', '--seed', 'x'], /whole number/],
    [['check', 'noverlap', '--line', 'x'], /has no line "x"\. Its lines are: appear/],
    [['check', 'noverlap', '--watch', '--line', 'x'], /has no line "x"/],
    [['handout', 'noverlap'], /--out/],
    [['handout', 'noverlap', '--out', inUse], /holds other files/],
    [['build', '--out', inUse], /holds other files/],
    [['new', '../up'], /can't be a lab's name/],
    [['new', 'noverlap'], /exists already/],
  ];
  for (const [args, message] of cases) {
    it(`arcade ${args.slice(0, 3).join(' ')} gets one line, and exits with 2`, async () => {
      // Only a process of its own shows that a command which would stay has ended.
      const mayStay = args.includes('play') || args.includes('--watch');
      const { status, stdout, stderr } = await (mayStay ? arcade : arcadeHere)(args);
      expect([status, stdout, stderr.trimEnd().split('\n').length], stderr).to.deep.equal([
        2,
        '',
        1,
      ]);
      expect(stderr).to.match(message);
    });
  }

  it('names the field that is wrong in a lab.json', async () => {
    const cwd = tempFolder({
      'labs/a/lab.json':
        '\ufeff{ "title": "A", "summary": "", "order": "first", "submission": "A" }',
    });
    const { status, stderr } = await arcadeHere(['check', 'a'], { cwd });
    expect(status).to.equal(2);
    expect(stderr).to.match(/lab\.json: .*expected number.*order\n$/);
  });
});
