// The tool removes only what it wrote.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { writeFiles as writeAllOrNone } from '../../classroom/project/write-files.ts';
import { arcadeHere } from '../support/arcade-here.ts';
import { tempFolder, writeFiles } from '../support/arcade.ts';
import { quickHandout } from '../support/student.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');

describe('a command that writes', () => {
  it('changes every file or none', () => {
    const folder = tempFolder({ a: 'old', gone: 'old' });
    mkdirSync(join(folder, 'c'));
    const changes = Object.entries({ a: 'new', b: 'new', gone: undefined, c: 'new' });
    expect(() =>
      writeAllOrNone(new Map(changes.map(([name, text]) => [join(folder, name), text]))),
    ).to.throw(/c could not be written/);
    expect([readdirSync(folder), read(folder, 'a')]).to.deep.equal([['a', 'c', 'gone'], 'old']);
  });

  it("handout refuses a solution that lies in starter/, and takes a folder with a system's litter", async () => {
    const cwd = tempFolder({
      'package.json': '{}',
      'labs/moths/.DS_Store': '',
      'out/desktop.ini': '',
    });
    expect((await arcadeHere(['new', 'moths'], { cwd })).status).to.equal(0);
    expect((await arcadeHere(['handout', 'moths', '--out', 'out'], { cwd })).status).to.equal(0);
    writeFiles(cwd, { 'labs/moths/starter/help.ts': read(cwd, 'labs/moths/src/night.ts') });
    const { status, stderr } = await arcadeHere(['handout', 'moths', '--out', 'leaky'], { cwd });
    expect([status, existsSync(join(cwd, 'leaky'))]).to.deep.equal([2, false]);
    expect(stderr).to.match(
      /help\.ts, from starter\/, holds a passage of labs\/moths\/src\/night\.ts/,
    );
  });

  it('gradescope writes over no zip but its own', async () => {
    const folder = tempFolder({ 'submissions.zip': 'Mine' });
    const write = async (name) =>
      (await arcadeHere(['gradescope', 'noverlap', '--out', join(folder, name)])).status;
    expect([
      await write('a.zip'),
      await write('a.zip'),
      await write('submissions.zip'),
    ]).to.deep.equal([0, 0, 2]);
    expect(read(folder, 'submissions.zip')).to.equal('Mine');
  });

  it("pack keeps a zip that is the student's own, and tells of a changed framework", async () => {
    const student = await quickHandout('lesson-01-sketch');
    const grid = `${read(student.folder, 'framework/game/grid.ts')}\nexport const mine = 1;`;
    writeFiles(student.folder, { 'Lesson01.zip': 'Mine', 'framework/game/grid.ts': grid });
    const { stdout } = await student.arcade('pack');
    expect(stdout).to.include('changed  framework/game/grid.ts');
    expect(read(student.folder, 'Lesson01.zip.yours')).to.equal('Mine');
    expect(read(student.folder, 'Lesson01.zip')).to.include('framework/game/grid.ts');
  });
});
