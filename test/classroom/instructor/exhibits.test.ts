import { expect } from 'chai';
import { checkDiagram } from '../../../classroom/grader/grading/diagram-check.ts';
import { exhibitsOf, filesOf } from '../../../classroom/instructor/reports/exhibits.ts';
import { findLab } from '../../../classroom/project/lab.ts';

describe("the desk's copy of a student's work", () => {
  for (const name of ['README.md', 'docs/design.md']) {
    it(`has the diagram that is written out in ${name}`, () => {
      const lab = findLab('noverlap');
      const files = new Map([
        ['noverlap/src/index.ts', Buffer.from('class Bubble {}')],
        [`noverlap/${name}`, Buffer.from('```mermaid\nclassDiagram\nclass Bubble\n```')],
      ]);
      const copy = filesOf(exhibitsOf({ lab, files, lines: [] }));
      expect(checkDiagram(lab, copy).summary).to.equal(`${name}: the code has 1 of its 1 class.`);
    });
  }
});
