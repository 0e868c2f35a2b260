import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { withCodeOnDisk } from '../../../classroom/grader/node/submitted-code.ts';
import { findLab } from '../../../classroom/project/lab.ts';

describe("a submission's code, laid out for the reader of classes", () => {
  it('has the given code as it was handed out, and not as it is on the disk', () => {
    const given = { 'contract.ts': 'export type A = 1;', 'given/b.ts': 'export class B {}' };
    const files = new Map(Object.entries(given).map(([path, text]) => [path, Buffer.from(text)]));
    const found = withCodeOnDisk({ ...findLab('noverlap'), files }, new Map(), (folder) =>
      Object.keys(given).map((path) => readFileSync(join(folder, 'noverlap', path), 'utf8')),
    );
    expect(found).to.deep.equal(Object.values(given));
  });
});
