import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { strToU8, zipSync } from 'fflate';
import { findLab } from '../../../classroom/project/lab.ts';
import { outdatedBy, workInZip } from '../../../classroom/student/work-zip.ts';
import { arcade, ROOT, tempFolder } from '../../support/arcade.ts';

const zipOf = (...paths) => zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(path)])));
const pathsIn = (zip) => [...workInZip('a.zip', zip, [findLab('noverlap')]).keys()];

describe("a zip of a student's work", () => {
  it('gives their own files, however it was zipped', () => {
    const own = ['noverlap/src/index.ts', 'noverlap/assets/a b.png', 'noverlap/README.md'];
    const others = ['contract.ts', 'index.html', 'rubric/a.ts', 'src/', 'src/.DS_Store', '../a.ts'];
    for (const top of ['', 'my work/', 'noverlap/labs/']) {
      const paths = [...own, ...others.map((path) => `noverlap/${path}`), 'packed.json'];
      expect(pathsIn(zipOf(...paths.map((path) => top + path)))).to.deep.equal(own);
    }
    expect(pathsIn(zipOf('noverlap\\src\\a.ts'))).to.deep.equal(['noverlap/src/a.ts']);
  });

  it('leaves out the rest of a project that is named after its lab', () => {
    const paths = ['README.md', 'classroom/a.ts', 'labs/noverlap/README.md'];
    const zip = zipOf(...paths.map((path) => `noverlap/${path}`));
    expect(pathsIn(zip)).to.deep.equal(['noverlap/README.md']);
  });

  it('keeps a folder of theirs that is named labs', () => {
    const paths = ['noverlap/src/index.ts', 'noverlap/src/labs/a.ts'];
    expect(pathsIn(zipOf(...paths))).to.deep.equal(paths);
  });

  it('is refused with the cause', () => {
    expect(() => pathsIn(strToU8('hello'))).to.throw('a.zip is not a zip');
    expect(() => pathsIn(zipOf('snake/src/a.ts'))).to.throw('has no folder named noverlap');
    expect(() => pathsIn(zipOf('a/noverlap/src/a.ts', 'b/noverlap/src/a.ts'))).to.throw(
      'two copies',
    );
  });

  it('does away only with code, of the labs whose code it has', () => {
    const present = [
      'a/src/index.ts',
      'a/src/old.ts',
      'a/README.md',
      'a/assets/a.png',
      'b/src/b.ts',
    ];
    const zipped = new Map([
      ['a/src/index.ts', strToU8('')],
      ['b/README.md', strToU8('')],
    ]);
    expect(outdatedBy(zipped, present)).to.deep.equal(['a/src/old.ts']);
  });

  it('is unpacked beside the files that it replaces', async () => {
    const cwd = tempFolder(
      new Map([
        ['package.json', '{}'],
        ['labs/mine/lab.json', readFileSync(join(ROOT, 'labs/noverlap/lab.json'))],
        ['labs/mine/src/index.ts', 'first'],
        ['labs/mine/src/old.ts', 'second'],
      ]),
    );
    writeFileSync(join(cwd, 'my-work.zip'), zipOf('mine/src/index.ts'));
    const { status, stderr } = await arcade(['unpack', 'my-work.zip'], { cwd });
    expect(status, stderr).to.equal(0);
    const read = (name) => readFileSync(join(cwd, 'labs/mine/src', name), 'utf8');
    expect(['index.ts', 'index.ts.yours', 'old.ts.yours'].map(read)).to.deep.equal([
      'mine/src/index.ts',
      'first',
      'second',
    ]);
    expect(() => read('old.ts')).to.throw('ENOENT');
  });
});
