import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { writeFiles } from '../../support/arcade.ts';
import { quickHandout } from '../../support/student.ts';

describe('arcade build', () => {
  it("replaces its own files in a site's repository, and no others", async () => {
    const student = await quickHandout('noverlap');
    const site = join(student.folder, 'site');
    const scripts = () =>
      readdirSync(join(site, 'noverlap')).filter((name) => name.endsWith('.js'));
    const first = { '.git/HEAD': 'Mine', CNAME: 'Mine', '.DS_Store': 'Mine' };
    writeFiles(site, first);
    expect((await student.arcade('build', '--out', 'site')).status).to.equal(0);
    const before = scripts();

    const later = { 'syllabus.html': 'Mine', 'noverlap/notes.html': 'Mine' };
    writeFiles(site, { ...later, 'index.html': 'Mine' });
    const main = join(student.folder, 'labs/noverlap/main.ts');
    writeFiles(student.folder, {
      'labs/noverlap/main.ts': `${readFileSync(main, 'utf8')}console.log(1);`,
    });
    expect((await student.arcade('build', '--out', 'site')).status).to.equal(0);
    for (const path of [...Object.keys({ ...first, ...later }), 'index.html.yours']) {
      expect(readFileSync(join(site, path), 'utf8'), path).to.equal('Mine');
    }
    expect(scripts()).to.have.length(before.length).and.not.deep.equal(before);
    expect(existsSync(join(site, 'index.html'))).to.equal(true);
  });
});
