import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { passagesOf } from '../../classroom/author/leaks.ts';
import { recordingFile } from '../../classroom/author/recording.ts';
import { labFiles } from '../../classroom/grader/node/lab-files.ts';
import { filesUnder } from '../../classroom/project/files.ts';
import { findLab } from '../../classroom/project/lab.ts';
import { unpackCourse } from '../../classroom/web/course.ts';
import { arcadeHere } from '../support/arcade-here.ts';
import { tempFolder, writeFiles } from '../support/arcade.ts';

describe('arcade handout --web', () => {
  it('takes the recording of a lab that has no createGame from its folder', async () => {
    const file = (await recordingFile(findLab('binario'))).get('labs/binario/recording.json');
    const { moments, marks, images } = JSON.parse(String(file));
    const screens = new Set(moments.map((moment) => images[marks[moment.marks[0]].image].url));
    expect(screens.size).to.be.above(10);
  });

  it('adds a lab to a site, with a recording and no solution, private test or path', async () => {
    const cwd = tempFolder({ 'package.json': '{}' });
    const out = join(cwd, 'site');
    await arcadeHere(['new', 'moths'], { cwd });
    writeFiles(cwd, {
      'labs/moths/rubric/private/a.rubric.ts': `import { line } from '#rubric';
        line('hidden', 5, 'Hidden', () => it('a private test', () => {}));`,
    });
    writeFiles(out, {
      '.arcade-site': '',
      'publication.json': '{ "labs": ["moths"] }',
      CNAME: 'Mine',
    });
    const { stdout, stderr } = await arcadeHere(['handout', 'noverlap', '--web', '--out', out], {
      cwd,
    });
    expect(stderr).to.equal('');
    expect(stdout).to.include('noverlap, moths');
    expect(readFileSync(join(out, 'CNAME'), 'utf8')).to.equal('Mine');

    const files = new Map(filesUnder(out, '.'));
    const fileAt = (name) => [...files].find(([path]) => path.endsWith(name))[1];
    const { labs, given, starting } = unpackCourse(fileAt('course.zip'));
    expect(
      passagesOf(labFiles(findLab('noverlap')), new Map([...given, ...starting])),
    ).to.deep.equal([]);
    expect(JSON.parse(String(fileAt('tool.json'))).rubrics.moths).to.include(
      'privateLine("hidden"',
    );
    for (const [path, bytes] of [...files, ...given, ['labs', JSON.stringify(labs)]]) {
      const text = Buffer.from(bytes).toString();
      expect(
        ['a private test', cwd].filter((secret) => text.includes(secret)),
        path,
      ).to.deep.equal([]);
    }
    const { moments } = JSON.parse(
      Buffer.from(given.get('labs/noverlap/recording.json')).toString(),
    );
    expect(new Set(moments.map(({ marks }) => marks.join())).size).to.be.above(20);
  });
});
