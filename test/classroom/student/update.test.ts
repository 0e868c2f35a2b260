import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { filesUnder } from '../../../classroom/project/files.ts';
import { handedOut } from '../../../classroom/project/handed-out.ts';
import { writeHandout } from '../../../classroom/project/write-handout.ts';
import { update } from '../../../classroom/student/update.ts';
import { tempFolder, writeFiles } from '../../support/arcade.ts';
import { zipOf } from '../../support/zips.ts';

function handout(labs, rubric) {
  const folder = tempFolder();
  const inEach = (path, text) => labs.map((id) => [`labs/${id}/${path}`, Buffer.from(text)]);
  const starting = inEach('src/index.ts', 'starter');
  writeHandout(folder, { labs, given: inEach('rubric/a.ts', rubric), starting });
  return folder;
}

describe('arcade update', () => {
  const zipped = (folder) =>
    join(tempFolder({ 'a.zip': zipOf(new Map(filesUnder(folder, 'new'))) }), 'a.zip');

  for (const [form, pathOf] of Object.entries({ folder: String, zip: zipped })) {
    it(`takes a fix and a new lab from a ${form}, and keeps the student's own`, async () => {
      const own = handout(['a', 'b'], 'old');
      writeFiles(own, { 'labs/a/src/index.ts': 'mine', 'labs/a/rubric/a.ts': 'edited' });
      await update(pathOf(handout(['a', 'c'], 'mended')), own);
      const files = [...filesUnder(join(own, 'labs'), '')].map(([path, bytes]) => [
        path,
        String(bytes),
      ]);
      expect(Object.fromEntries(files)).to.deep.equal({
        '/a/rubric/a.ts': 'mended',
        '/a/rubric/a.ts.yours': 'edited',
        '/a/src/index.ts': 'mine',
        '/b/rubric/a.ts': 'old',
        '/b/src/index.ts': 'starter',
        '/c/rubric/a.ts': 'mended',
        '/c/src/index.ts': 'starter',
      });
      expect([...handedOut(own).values()].map(String)).to.have.members(['old', 'mended', 'mended']);
    });
  }

  it('changes nothing for what is not a fresh handout', async () => {
    const [own, used] = [handout(['a'], 'old'), handout(['a', 'c'], 'mended')];
    writeFiles(used, { 'labs/c/src/index.ts': "a friend's work" });
    const problem = (path) => update(path, own).catch(({ message }) => message);
    expect(await problem(used)).to.include('labs/c/src/index.ts is missing or edited');
    expect(await problem(tempFolder())).to.include('is no handout');
    expect(await problem(join(used, 'labs/a/rubric/a.ts'))).to.include('is not a zip');
    expect(readFileSync(join(own, 'labs/a/rubric/a.ts'), 'utf8')).to.equal('old');
    expect(existsSync(join(own, 'labs/c'))).to.equal(false);
  });
});
