import { expect } from 'chai';
import { host } from '#host';
import { findLab } from '../../../classroom/project/lab.ts';

describe("the reader of a submission's classes", () => {
  it('follows each import to the file that the bundler takes, on any system', async () => {
    const texts = {
      'index.ts': "import { Jar } from './Parts/JAR'; export class Game { jar = new Jar(); }",
      'parts/jar.ts': "import { Lid } from '../lid.js'; export class Jar { lid = new Lid(); }",
      'Lid-1.ts': 'export class Lid {}',
      'unused.ts': 'export class Unused {}',
    };
    const files = new Map(
      Object.entries(texts).map(([name, text]) => [`noverlap/src/${name}`, Buffer.from(text)]),
    );
    const { model } = await host.readTypes(findLab('noverlap'), files);
    expect(model.relations.map(({ from, to }) => `${from} ${to}`)).to.have.members([
      'Game Jar',
      'Jar Lid',
    ]);
    expect(model.types.map(({ name }) => name)).to.have.members(['Game', 'Jar', 'Lid']);
  });
});
