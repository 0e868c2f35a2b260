import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { arcadeHere } from '../support/arcade-here.ts';
import { arcade, tempFolder, writeFiles } from '../support/arcade.ts';

const LAB = { title: 'Toy', summary: 'A made-up lab.', order: 9, submission: 'Lab99' };
const README = '# Toy\r\n\r\nCaf\xe9\r\n<!-- diagrams -->\r\n<!-- /diagrams -->\r\nThe end.\r\n';
const PROXY = `import { BaseProxy } from '#framework'; import type { Setup } from '../contract.ts';
  export class Ball { setup?: Setup } export class BallProxy extends BaseProxy<Ball> {}`;

function toyProject() {
  return tempFolder({
    'labs/toy/lab.json': JSON.stringify(LAB),
    'labs/toy/contract.ts': 'export interface Setup {} export interface Unused {}',
    'labs/toy/src/index.ts': PROXY,
    'labs/toy/starter/index.ts': 'export class Starter {}',
    'labs/toy/README.md': Buffer.from(README, 'latin1'),
  });
}

function filesIn(folder) {
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}

describe('arcade uml', () => {
  it("draws the patterns in given/ apart from the lab's own, for a README that asks", async () => {
    const cwd = toyProject();
    const [lab, diagrams] = [join(cwd, 'labs/toy'), join(cwd, 'labs/toy/diagrams')];
    writeFiles(lab, {
      'given/net.ts': PROXY.replaceAll('Ball', 'Net'),
      'given/command.ts':
        '/** @pattern Command: Command */\nexport abstract class Command {}\nexport class Hop extends Command {}',
    });
    await arcadeHere(['uml'], { cwd });
    const own = filesIn(diagrams);
    expect(JSON.stringify(own)).to.include('BallProxy').and.not.include('NetProxy');

    const block = '<!-- given diagrams -->\r\n<!-- /given diagrams -->\r\n';
    writeFiles(lab, { 'README.md': README + block });
    expect(await arcadeHere(['uml'], { cwd })).to.include({ status: 0, stderr: '' });
    const all = filesIn(diagrams);
    expect(all).to.include(own);
    expect(all['given-command-pattern.svg']).to.include('>Hop<');
    expect(all['given-proxy-pattern.svg']).to.include('>NetProxy<').and.not.include('Ball');
    expect(readFileSync(join(lab, 'README.md'), 'utf8').split('<!-- given')[1]).to.include(
      '![Given code: Proxy pattern](diagrams/given-proxy-pattern.svg)\r\n',
    );
  });

  it("keeps a project's diagrams and README current, and leaves other files alone", async () => {
    const cwd = toyProject();
    const [lab, diagrams] = [join(cwd, 'labs/toy'), join(cwd, 'labs/toy/diagrams')];
    const readme = () => readFileSync(join(lab, 'README.md'), 'latin1');
    expect(await arcadeHere(['uml'], { cwd })).to.include({ status: 0, stderr: '' });
    const first = filesIn(diagrams);
    expect(first).to.have.keys(
      ['overview', 'proxy-pattern', 'detail'].flatMap((name) => [`${name}.puml`, `${name}.svg`]),
    );
    expect(first['detail.svg'])
      .to.include('>Setup<')
      .and.not.match(/Unused|Starter/);
    expect(readme()).to.include('![Proxy pattern](diagrams/proxy-pattern.svg)\r\n');
    expect(readme().replace(/(?<=-->\r\n)[^]*(?=<!--)/, '')).to.equal(README);

    // Another process gives the same bytes, and line ends don't count.
    writeFiles(diagrams, { 'overview.svg': first['overview.svg'].replaceAll('\n', '\r\n') });
    expect(await arcade(['uml', '--check'], { cwd })).to.include({ status: 0, stderr: '' });

    const own = {
      'mine.puml': first['proxy-pattern.puml'],
      'detail.svg': '<svg/>',
      'sketch.png': 'png',
    };
    writeFiles(diagrams, own);
    writeFiles(lab, { 'src/index.ts': 'export class Bat {}' });
    const before = filesIn(diagrams);
    const stale = await arcadeHere(['uml', 'toy', '--check'], { cwd });
    expect(stale.status).to.equal(1);
    expect(stale.stderr).to.match(
      /overview.svg is out of date[^]*README.md is out of date[^]*proxy-pattern.svg shows/,
    );
    expect(stale.stderr).to.include('To mend this, run: arcade uml toy');
    expect(filesIn(diagrams)).to.deep.equal(before);

    expect((await arcadeHere(['uml', 'toy'], { cwd })).stderr).to.include(
      'detail.svg is left alone',
    );
    expect(filesIn(diagrams))
      .to.include(own)
      .and.not.have.any.keys('proxy-pattern.svg', 'proxy-pattern.puml');
    expect(filesIn(diagrams)['overview.svg']).to.include('>Bat<');
    expect(readme()).not.to.include('proxy-pattern');
  });

  it("reads a student's folder that lies anywhere, beside the lab that it builds on", async () => {
    const cwd = toyProject();
    writeFiles(cwd, { 'labs/more/lab.json': JSON.stringify({ ...LAB, buildsOn: 'toy' }) });
    const student = tempFolder({
      'toy/src/ball.ts': `import { Circle } from '#framework'; export class OwnBall extends Circle {}`,
      'more/src/index.ts': `import { OwnBall } from '../../toy/src/ball.ts'; export class Big extends OwnBall {}`,
    });
    const { stdout, stderr } = await arcadeHere(['uml', join(student, 'more'), '--stdout'], {
      cwd,
    });
    expect(stderr).to.equal('');
    expect(stdout)
      .to.include('OwnBall <|-- Big')
      .and.include('Circle_ <|-- OwnBall')
      .and.include('from toy');
    expect(existsSync(join(student, 'more/diagrams'))).to.equal(false);
  });

  it('keeps what it skipped out of --stdout', async () => {
    const cwd = tempFolder({ 'a.ts': 'export class A { b: Missing }' });
    const { status, stdout, stderr } = await arcadeHere(['uml', 'a.ts', '--stdout'], { cwd });
    expect(status).to.equal(0);
    expect(stdout).to.match(/^@startuml\n[^]*\+b: Missing\n[^]*@enduml\n$/);
    expect(stderr).to.match(/^a.ts:1: skipped .*Missing\n$/);
  });

  it('writes to --out and nowhere else', async () => {
    const cwd = toyProject();
    rmSync(join(cwd, 'labs/toy/src'), { recursive: true });
    expect((await arcadeHere(['uml', 'toy', '--out', 'my out'], { cwd })).status).to.equal(0);
    expect(filesIn(join(cwd, 'my out'))['overview.svg']).to.include('No classes');
    expect(existsSync(join(cwd, 'labs/toy/diagrams'))).to.equal(false);
    expect(readFileSync(join(cwd, 'labs/toy/README.md'), 'latin1')).to.equal(README);
  });

  const refusals = [
    [['uml'], 'no labs of its own'],
    [['uml', 'nope'], 'There is no lab "nope"'],
    [['uml', 'no/pe'], 'There is no folder or file "no/pe"'],
    [['uml', 'notes'], 'no TypeScript source'],
    [['uml', '--stdout'], 'needs the name'],
    [['uml', 'notes', '--stdout', '--check'], 'cannot be used with'],
    [['uml', 'node_modules/pack'], 'belongs to an installed package'],
    [['uml', 'dr-mario-basic'], 'belongs to an installed package'],
  ];
  for (const [args, reason] of refusals) {
    it(`refuses "${args.join(' ')}" outside a project`, async () => {
      const cwd = tempFolder({ 'notes/a.txt': '', 'node_modules/pack/a.ts': 'class A {}' });
      const { status, stdout, stderr } = await arcadeHere(args, { cwd });
      expect({ status, stdout }).to.deep.equal({ status: 2, stdout: '' });
      expect(stderr).to.include(reason);
    });
  }
});
