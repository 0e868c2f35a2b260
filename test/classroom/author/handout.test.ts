import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { passagesOf } from '../../../classroom/author/leaks.ts';
import { allLabs } from '../../../classroom/project/lab.ts';
import { filesUnder } from '../../../classroom/project/files.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { arcadeHere } from '../../support/arcade-here.ts';
import { tempFolder, writeFiles } from '../../support/arcade.ts';

describe('arcade handout', () => {
  it('holds nothing of any reference', async () => {
    // In a project of no labs, it doesn't grade the references first.
    const [cwd, out] = [tempFolder({ 'package.json': '{}' }), tempFolder()];
    const { stderr } = await arcadeHere(
      ['handout', ...allLabs().map(({ id }) => id), '--out', out],
      { cwd },
    );
    expect(stderr).to.equal('');
    const names = readdirSync(out, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
    expect(
      names.filter((name) =>
        /^(build|dist|test|template|examples|node_modules|\.arcade)|^labs\/.*\/(diagrams|starter)|\.(map|tgz|zip)$/.test(
          name,
        ),
      ),
    ).to.deep.equal([]);

    expect(readdirSync(join(out, 'classroom'))).to.deep.equal([
      'cli',
      'diagrams',
      'grader',
      'project',
      'site',
      'student',
    ]);

    const references = new Map(allLabs().flatMap((lab) => [...labFiles(lab)]));
    expect(passagesOf(references, new Map(filesUnder(out, '.')))).to.deep.equal([]);
    for (const lab of allLabs()) {
      expect(readdirSync(join(out, 'labs', lab.id, 'src'))).to.deep.equal(
        readdirSync(join(lab.folder, 'starter')),
      );
    }
    expect(readFileSync(join(out, 'README.md'), 'utf8').split('\n').length).to.be.at.most(30);
  });

  it("adds a lab and updates given files, and never touches the student's", async () => {
    const cwd = tempFolder({ 'package.json': '{}' });
    const out = join(cwd, 'out');
    const read = (path) => readFileSync(join(out, path), 'utf8');
    await arcadeHere(['new', 'moths'], { cwd });
    writeFiles(cwd, { 'labs/moths/rubric/old/old.ts': '// soon gone' });
    await arcadeHere(['handout', 'moths', '--out', out], { cwd });

    const own = {
      'labs/moths/src/index.ts': 'mine',
      'labs/moths/README.md': 'mine',
      'notes.txt': 'mine',
      'labs/moths/main.ts': 'edited',
    };
    writeFiles(out, { ...own, 'labs/moths/contract.ts': 'edited too' });
    const newer = `${readFileSync(join(cwd, 'labs/moths/contract.ts'), 'utf8')}// newer`;
    writeFileSync(join(cwd, 'labs/moths/contract.ts'), newer);
    rmSync(join(cwd, 'labs/moths/rubric/old/old.ts'));
    const { stdout } = await arcadeHere(['handout', 'binario', '--out', out], { cwd });

    for (const [path, text] of Object.entries(own)) expect(read(path), path).to.equal(text);
    expect([read('labs/moths/contract.ts'), read('labs/moths/contract.ts.yours')]).to.deep.equal([
      newer,
      'edited too',
    ]);
    expect(stdout).to.contain('contract.ts.yours');
    expect(existsSync(join(out, 'labs/moths/rubric/old'))).to.equal(false);
    expect(read('README.md')).to.contain('Moths.zip').and.contain('Binario.zip');
  });
});
