import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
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
});
