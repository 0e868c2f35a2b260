import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { expectParcelToRun } from '../../../classroom/site/parcel-limits.ts';
import { run, tempFolder } from '../../support/arcade.ts';
import { quickHandout } from '../../support/student.ts';

describe("where Parcel can't run", () => {
  it('npm start and build say in one line which sign to remove', async () => {
    const cwd = join(tempFolder(), 'Lab #2');
    renameSync((await quickHandout('lesson-01-sketch')).folder, cwd);
    for (const command of ['play', 'build']) {
      const { status, stderr } = await run(process.execPath, ['bin/arcade.js', command], { cwd });
      expect([status, stderr]).to.match(/^2,.*"#".*Remove that sign from .*Lab #2\n$/);
    }
  });

  it('each cause is named', () => {
    const windows = { system: 'win32x64', tool: 'C:\\tool', project: 'c:\\my (labs)' };
    const trying = (change) => () => expectParcelToRun({ ...windows, ...change });
    expect(trying({})).not.to.throw();
    expect(trying({ tool: 'C:\\100% done' })).to.throw('"%"');
    expect(trying({ project: '/what?', system: 'linuxx64' })).to.throw('"?"');
    expect(trying({ project: 'D:\\labs' })).to.throw('two drives');
    expect(trying({ system: 'win32arm64' })).to.throw('Windows on Arm');
    expect(trying({ system: 'darwinarm64' })).not.to.throw();
  });
});
