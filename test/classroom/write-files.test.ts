import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { updateFolder } from '../../classroom/project/write-files.ts';
import { run, tempFolder } from '../support/arcade.ts';

describe("writing a user's files", () => {
  it("waits out a virus scanner's brief lock", async () => {
    const file = join(tempFolder({ 'grades.csv': 'old' }), 'grades.csv');
    const script = `import fs from 'node:fs';
      const { renameSync } = fs;
      let locks = 3;
      fs.renameSync = (from, to) => {
        if (locks-- > 0) throw Object.assign(new Error('locked'), { code: 'EPERM' });
        renameSync(from, to);
      };
      const { writeFile } = await import('./build/classroom/project/write-files.js');
      writeFile(process.argv[1], 'new');
      console.log(locks);`;
    const { stdout, stderr } = await run(process.execPath, [
      '--input-type=module',
      '-e',
      script,
      file,
    ]);
    expect([stderr, stdout.trim(), readFileSync(file, 'utf8')]).to.deep.equal(['', '-1', 'new']);
  });

  it('keeps a file whose old name is only another spelling of its new one', () => {
    const folder = tempFolder({ 'src/pill.ts': 'same' });
    // The link does here what macOS and Windows do by themselves.
    if (process.platform === 'linux') symlinkSync('src', join(folder, 'Src'));
    updateFolder(folder, new Map([['src/pill.ts', Buffer.from('same')]]), {
      earlier: ['Src/pill.ts'],
      isOurs: () => true,
    });
    expect(readFileSync(join(folder, 'src/pill.ts'), 'utf8')).to.equal('same');
  });
});
