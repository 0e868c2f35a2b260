import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { findLab } from '../../../classroom/project/lab.ts';
import { arcadeHere } from '../../support/arcade-here.ts';
import { tempFolder } from '../../support/arcade.ts';
import { pointsIn } from '../../support/points.ts';
import { runs } from '../../support/release.ts';

describe("an instructor's own lab", () => {
  const cwd = tempFolder({ 'package.json': '{}' });
  const edit = (path, from, to) =>
    writeFileSync(join(cwd, path), readFileSync(join(cwd, path), 'utf8').replace(from, to));

  it('is sound as arcade new makes it', async () => {
    await arcadeHere(['new', 'space-race'], { cwd });
    const { status, stdout } = await arcadeHere(
      ['verify', 'space-race', '--seeds', String(runs(1, 5))],
      { cwd },
    );
    expect(status, stdout).to.equal(0);
    expect(stdout.match(/^ok /gm)).to.have.length(6);
    expect(readFileSync(join(cwd, 'labs/space-race/ASSIGNMENT.md'), 'utf8'))
      .to.contain('| `catch` | 30 |')
      .and.contain('SpaceRace.zip');
  });

  it('is sound after an upgrade that draws its diagrams otherwise', async () => {
    const diagrams = join(cwd, 'labs/space-race/diagrams');
    const saved = tempFolder();
    cpSync(diagrams, saved, { recursive: true });
    for (const name of readdirSync(diagrams)) {
      edit(`labs/space-race/diagrams/${name}`, /' Drawn by release.*/, "' older");
    }
    const { status, stdout } = await arcadeHere(['verify', 'space-race', '--seeds', '1'], { cwd });
    expect([status, stdout]).to.match(/^0,[^]*Another release drew/);
    cpSync(saved, diagrams, { recursive: true });
  });

  it("is told to bring 0.3.0's labs/package.json up to date, and to mark its rules", async () => {
    const imports = { '#rubric': 'pattern-arcade/classroom/rubric/index.ts', '#mine': './mine.ts' };
    writeFileSync(join(cwd, 'labs/package.json'), JSON.stringify({ type: 'module', imports }));
    edit('labs/space-race/ASSIGNMENT.md', ' <!-- lines: catch win -->', '');
    const verify = (...more) =>
      arcadeHere(['verify', 'space-race', '--seeds', '1', ...more], { cwd });
    expect((await verify()).stdout).to.contain('Out of date: labs/package.json. Run this');
    const { status, stdout } = await verify('--write');
    expect(status, stdout).to.equal(0);
    expect(stdout).to.contain('no rule for: catch, win\n').and.contain('<!-- lines: catch -->');
    expect(JSON.parse(readFileSync(join(cwd, 'labs/package.json'), 'utf8'))).to.deep.equal({
      type: 'module',
      imports: { ...imports, '#rubric': 'pattern-arcade/rubric' },
    });
  });

  it('fails verify, by cause, for each way of being unsound', async () => {
    edit('labs/space-race/rubric/firefly.rubric.ts', "'catch', 30", "'catch', 31");
    edit('labs/space-race/src/chasing.ts', 'new Timer(HOP_MS', 'new Timer(2 * HOP_MS');
    cpSync(join(cwd, 'labs/space-race/src'), join(cwd, 'labs/space-race/starter'), {
      recursive: true,
    });
    edit('labs/space-race/starter/won.ts', 'g.textSize(36)', "g.textSize('36')");
    edit('labs/space-race/rubric/driver.ts', 'times: number', 'times: string');
    edit('labs/space-race/main.ts', "'#game'", '7');
    edit('labs/space-race/contract.ts', 'RADIUS = 24', 'RADIUS = 30');
    const { status, stdout } = await arcadeHere(['verify', 'space-race', '--seeds', '1'], { cwd });
    expect(status).to.equal(1);
    for (const cause of [
      'Seed 1: hop,',
      'It earns shown.',
      'starter/won.ts:11',
      'rubric/driver.ts:19',
      'space-race/main.ts:6',
      'RADIUS is now 30, but these may still give 24',
      'Out of date: ASSIGNMENT.md',
      'holds a passage of labs/space-race/src/night.ts',
    ]) {
      expect(stdout).to.contain(cause);
    }
  });

  it('can be a copy of ours with other points', async () => {
    await arcadeHere(['new', 'circles', '--from', 'noverlap'], { cwd });
    const { max, of } = await pointsIn(findLab('noverlap'));
    edit(
      'labs/circles/rubric/1-circles.rubric.ts',
      /'appear', \d+/,
      `'appear', ${of('appear') + 20}`,
    );
    const { status, stdout } = await arcadeHere(['verify', 'circles', '--write', '--seeds', '1'], {
      cwd,
    });
    expect(status, stdout).to.equal(0);
    expect(stdout).to.contain(`The reference scores ${max + 20}`);
  });
});
