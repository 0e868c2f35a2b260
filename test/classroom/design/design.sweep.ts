import { existsSync } from 'node:fs';
import { expect } from 'chai';
import { compareDesign } from '../../../classroom/diagrams/design/compare-design.ts';
import { submittedModel } from '../../../classroom/diagrams/design/submitted-model.ts';
import { designReport } from '../../../classroom/diagrams/design/design-report.ts';
import { checkDiagram } from '../../../classroom/grader/grading/diagram-check.ts';
import { dataIn } from '../../../classroom/grader/node/offline-page.ts';
import { readSubmission } from '../../../classroom/grader/node/read-submission.ts';
import { allLabs, findLab } from '../../../classroom/project/lab.ts';
import { classDiagram } from '../../../uml/plantuml/class-diagram.ts';
import { startDesk } from '../../support/desk.ts';
import { classShape, drawio } from '../../support/drawio.ts';
import { GOOD, toyCourse } from '../../support/toy-course.ts';

const differencesIn = ({ findings }) => findings.filter(({ verdict }) => verdict !== 'agrees');

describe("each lab's generated diagrams", () => {
  for (const lab of allLabs()) {
    it(`agree wholly with the code of ${lab.id}`, async () => {
      const { files } = await readSubmission(lab, lab.folder);
      expect(checkDiagram(lab, files).summary).to.match(/the code has (\d+) of its \1 classes\.$/);
      expect(checkDiagram({ ...lab, designFirst: true }, files).isMissing).to.equal(true);
      const model = submittedModel(lab, files);
      const { agreement, notes } = compareDesign(lab, files, model);
      expect([...differencesIn(agreement), ...notes]).to.deep.equal([]);
      expect(agreement.built).to.equal(agreement.planned).and.be.above(100);
      if (lab.id !== 'noverlap') return;

      const code = [...files].filter(([path]) => !path.includes('/diagrams/'));
      const overview = files.get('noverlap/diagrams/overview.puml');
      for (const alone of [overview, Buffer.from(classDiagram(model))]) {
        const copy = new Map([...code, ['noverlap/uml.puml', alone]]);
        expect(differencesIn(compareDesign(lab, copy, model).agreement)).to.deep.equal([]);
      }
    });
  }
});

describe('a design report', () => {
  it('has each drawing beside the code, and what it left out', async () => {
    const files = Object.entries({
      'src/index.ts': 'export class Frog {} export class Car {}',
      'a.puml': '@startuml\n!include b.puml\nclass Frog { hop() }\n@enduml',
      'b.drawio': drawio([[classShape('a', 'Log')]]),
      'c.jpg': 'photo',
    }).map(([name, text]) => [`noverlap/${name}`, Buffer.from(text)]);
    const [lab, work] = [findLab('noverlap'), new Map(files)];
    const { drawings, code, agreement, notes } = await designReport(
      lab,
      work,
      submittedModel(lab, work),
    );
    const shown = [...drawings, code].map(({ image }) => atob(image.split(',')[1]));
    ['hop()', 'Log', 'photo', 'added'].forEach((word, at) => expect(shown[at]).to.include(word));
    expect(differencesIn(agreement).map(({ text }) => text)).to.deep.equal([
      'Log',
      'Frog.hop',
      'Car',
    ]);
    expect(notes.join()).to.include('!include b.puml').and.include('c.jpg is not compared');
  });
});

describe('a lab that asks for a diagram', () => {
  function courseWith(settings, files) {
    const course = toyCourse(files);
    const lab = JSON.parse(course.read('labs/sums/lab.json'));
    const penalties = { uml: 10, readme: 0 };
    course.write({ 'labs/sums/lab.json': JSON.stringify({ ...lab, penalties, ...settings }) });
    return course;
  }
  const CODE = `${GOOD['src/index.ts']} class Adder {}`;

  it('holds one of other classes until its cost is set, and suggests a look at a photo', async () => {
    const course = courseWith(
      {},
      {
        'class/ann/src/index.ts': CODE,
        'class/ann/uml.puml': '@startuml\nBanana --> Toaster\n@enduml',
        'class/bob/src/index.ts': CODE,
        'class/bob/uml.jpg': 'photo',
        'class/cy/src/index.ts': CODE,
        'class/cy/uml.puml': '@startuml\nAdder --> Carry\n@enduml',
        'class/cy/uml.svg': '<svg><text>Adder</text></svg>',
      },
    );
    const { ann, bob } = (await course.grade()).by;
    expect(ann.holds.join()).to.include('Banana, Toaster');
    expect(bob).to.deep.include({ score: 100, holds: [] });
    expect(bob.looks.join()).to.include('uml.jpg');
    const [part] = dataIn(course.read('out/review/cy.html')).parts;
    expect(part.diagramSummary).to.equal(
      'uml.puml shows 2 classes, but the code has only 1 of them. It lacks Carry.',
    );
    expect(part.diagrams[0].plantUml).to.include('Carry');
    const desk = await startDesk(course.path('out'), 'Marker', { cwd: course.folder });
    const { agreement } = await desk.get('design/cy/sums').finally(desk.kill);
    expect(differencesIn(agreement).map(({ text }) => text)).to.deep.equal(['Carry']);
    course.decide('ann,uml,10,Not this code');
    expect((await course.grade()).by.ann).to.deep.include({ score: 90, holds: [] });

    const { stdout } = await course.arcade('uml', 'sums', '--compare', 'class/ann');
    expect(stdout).to.match(/not built:\n +class +Banana[^]*not drawn:\n +class +Adder/);
  });

  it('draws none when it packs, if design comes first', async () => {
    const course = courseWith({ designFirst: true }, { 'labs/sums/src/index.ts': CODE });
    expect((await course.arcade('pack', 'sums')).stdout).to.include('your own design');
    expect(existsSync(course.path('labs/sums/diagrams'))).to.equal(false);
    course.write({ 'labs/sums/design.puml': '@startuml\nAdder --> Carry\n@enduml' });
    expect((await course.arcade('pack', 'sums')).stdout).to.include('100 / 100');
  });
});
