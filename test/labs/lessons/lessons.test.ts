import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { Lexer } from 'marked';
import { passagesOf } from '../../../classroom/author/leaks.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { ruleOf } from '../../../classroom/project/assignment.ts';
import { filesUnder } from '../../../classroom/project/files.ts';
import { allLabs, allLessons } from '../../../classroom/project/lab.ts';
import { partsOf, solutionOf } from '../../../classroom/project/lesson.ts';
import { ROOT } from '../../support/arcade.ts';
import { edited, gradeFiles, graderFor, lostLines } from '../../support/grading.ts';
import { TOKENS } from './tokens.ts';

const MAX_WORDS = 500;
const ADVICE =
  /^(Add|Answer|Ask|Call|Change|Get|Give|In \S+,|Let|Make|On a|Put|Set|Take|Use|Write)\b/;

const squeezed = (code) => String(code).replaceAll(/\s+/g, '');
const textOf = ({ folder }) => readFileSync(join(folder, 'ASSIGNMENT.md'), 'utf8');

for (const lesson of allLessons()) {
  const { id } = lesson;
  const text = textOf(lesson);

  describe(id, () => {
    it('has a solution that wins every line, and a different one that does too', async () => {
      expect(lostLines(await gradeFiles(id, labFiles(lesson)))).to.deep.equal([]);
      const other = readFileSync(join(ROOT, `test/fixtures/games/lessons/${id}.ts`));
      const grade = await gradeFiles(id, new Map([[`${id}/src/index.ts`, other]]));
      expect(
        grade.lines.flatMap(({ failures }) => failures.map(({ message }) => message)),
      ).to.deep.equal([]);
      expect(lostLines(grade)).to.deep.equal([]);
    });

    it('has a starter that plays, fails each step, and is told what to do first', async () => {
      const grade = await gradeFiles(id, labFiles(lesson, 'starter'));
      const steps = grade.lines.filter(({ alreadyPasses }) => !alreadyPasses);
      expect(lostLines(grade)).to.deep.equal(steps.map((line) => line.id));
      expect(steps[0].failures[0].message).to.match(ADVICE);
      expect(grade.holds).to.deep.equal([]);
    });

    for (const { what, from, edits, loses } of TOKENS[id] ?? []) {
      it(`rejects ${what}`, async () => {
        const grade = await gradeFiles(id, edited(id, edits, labFiles(lesson, from)));
        expect(lostLines(grade)).to.deep.equal(loses);
      });
    }

    it('is short, with a text and a hint for each step, and an ending', async () => {
      const words = text.replaceAll(/<!--.*?-->/g, '').match(/\S*\w\S*/g);
      expect(words.length).to.be.at.most(MAX_WORDS);
      for (const line of (await graderFor(id)).rubric.lines) {
        expect(ruleOf(line.id, text), line.id).to.be.a('string');
        expect(line.hint, line.id).to.be.a('string');
      }
      const { opening, ending } = partsOf(text);
      expect([opening.trim(), ending.trim()]).not.to.include('');
    });

    it('quotes code that is there', () => {
      const files = [
        ...filesUnder(lesson.folder, ''),
        ...filesUnder(join(ROOT, 'framework/shapes'), ''),
      ];
      const code = files
        .filter(([path]) => /^(?!\/rubric).*\.ts$/.test(path))
        .map(([, bytes]) => squeezed(bytes));
      const quotes = Lexer.lex(text).filter(({ type, lang }) => type === 'code' && lang === 'ts');
      const strays = quotes.filter(
        (quote) => !code.some((file) => file.includes(squeezed(quote.text))),
      );
      expect(strays.map((quote) => quote.text)).to.deep.equal([]);
    });

    it('carries its solution in its value', () => {
      const files = [...filesUnder(join(lesson.folder, 'src'), 'src')];
      const expected = files.map(([path, bytes]) => [path, String(bytes).trimEnd()]);
      expect(solutionOf(lesson)).to.deep.equal(Object.fromEntries(expected));
    });
  });
}

describe('the labs', () => {
  const ids = allLessons().map(({ id }) => id);

  it('are given away by no lesson', () => {
    const lessons = new Map(allLessons().flatMap(({ id, folder }) => [...filesUnder(folder, id)]));
    for (const lab of allLabs()) expect(passagesOf(labFiles(lab), lessons)).to.deep.equal([]);
  });

  it('name the lessons that they need, and those that teach their pattern lines', async () => {
    for (const lab of allLabs()) {
      const named = textOf(lab).match(/(?<=`)lesson-[^`]+/g);
      const taught = (await graderFor(lab.id)).rubric.lines.flatMap(
        ({ taughtIn }) => taughtIn ?? [],
      );
      expect(named, lab.id).to.be.an('array');
      expect(ids).to.include.members(named);
      expect(named).to.include.members(taught);
    }
  });
});
