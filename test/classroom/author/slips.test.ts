import { expect } from 'chai';
import { privateLines } from '../../../classroom/author/handout-files.ts';
import { passagesOf } from '../../../classroom/author/leaks.ts';
import { readLab } from '../../../classroom/project/lab.ts';
import { toyCourse } from '../../support/toy-course.ts';

describe("an author's slip", () => {
  it('is found if a starter holds a passage of a solution that has no semicolons', () => {
    const passage = Array.from({ length: 6 }, (_, n) => `const speed${n} = ${n}`).join('\n');
    const code = `import { Shape } from '#framework'\n${passage}\nfor (;;) {}`;
    const files = (path) => new Map([[path, Buffer.from(code)]]);
    expect(passagesOf(files('a/src/b.ts'), files('labs/a/src/c.ts'))).to.have.length(1);
  });

  for (const code of ["import './private/more.ts';", "export * from '../rubric/private';"]) {
    it(`is found if a public test reaches a private one by ${code}`, async () => {
      const course = toyCourse({
        ...Object.fromEntries(
          ['ASSIGNMENT.md', 'index.html', 'main.ts'].map((name) => [`labs/sums/${name}`, '']),
        ),
        'labs/sums/rubric/private/more.ts': '',
        'labs/sums/rubric/shared.ts': code,
      });
      const refusal = await privateLines(readLab(course.path('labs/sums'))).catch(String);
      expect(refusal).to.contain('shared.ts imports from rubric/private/');
    });
  }

  it("is refused if a new lab's zip would have the name of another's", async () => {
    const { status, stderr } = await toyCourse().arcade('new', 'lab-7');
    expect([status, stderr]).to.match(/^2,Its zip would be Lab7.zip, as that of sums is/);
  });
});
