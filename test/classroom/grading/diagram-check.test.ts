import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { checkDiagram } from '../../../classroom/grader/grading/diagram-check.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { plantUmlDocument } from '../../../uml/plantuml/document.ts';
import { stampOf } from '../../../uml/stamp.ts';
import { classShape, drawio, pngWith } from '../../support/drawio.ts';

const LAB = findLab('noverlap');
const CODE = `// See design.png, and class Banana.
export class Frog {} class Lane {} const Car = class {}; export default class {}
const sprite = p.loadImage('frog.png'), words = 'class Toaster';`;

const uml = (text) => `@startuml\n${text}\n@enduml`;
const generated = (text) => uml(`' ${stampOf('overview')}\n${text}`);
const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg">${inside}</svg>`;
const OURS = uml('Lane --> Car\nclass Frog');
const DRAWN = drawio([[classShape('a', 'Frog')]]);
const STRANGERS = drawio([[classShape('a', 'Banana')]], { isCompressed: true });
const fenced = (kind, text) =>
  `# Mine\n\n1. See:\n\n   \`\`\`${kind}\n   ${text.replaceAll('\n', '\n   ')}\n   \`\`\`\n`;
const OTHERS = uml('Banana --> Toaster');

function check(files, settings = {}) {
  const entries = Object.entries({ 'src/log.ts': CODE, ...files });
  const bytes = new Map(entries.map(([name, text]) => [`${LAB.id}/${name}`, Buffer.from(text)]));
  return checkDiagram({ ...LAB, ...settings }, bytes);
}

function verdictOn(files, settings) {
  const { isMissing, hold, look } = check(files, settings);
  return (
    [isMissing && 'missing', hold && 'held', look && 'look'].filter(Boolean).join() || 'counts'
  );
}

const BY_DEFAULT = {
  counts: [
    { 'a.puml': OURS },
    { 'src/a.plantuml': uml('class Log') },
    { 'a.puml': uml('Frog --> Timer\nFrog --> Random\nShape <|-- Frog\nFrog --> Fly') },
    { 'a.drawio': drawio([[classShape('a', 'Frog')]], { isCompressed: true }) },
    { 'diagrams/overview.puml': generated('class Frog'), 'a.puml': OTHERS, 'a.pdf': 'x' },
    { 'diagrams/overview.puml': generated(''), 'src/log.ts': 'export const createGame = 1;' },
    { 'a.svg': svg('<text>Frog</text>') },
    { 'a.mmd': 'classDiagram\nLane --> Car' },
    { 'README.md': fenced('mermaid', 'classDiagram\nLane --> Car').replaceAll('\n', '\r\n') },
    { 'README.md': fenced('mermaid', 'flowchart LR\nA --> B') + fenced('plantuml', OURS) },
    { 'design.txt': OURS },
    { 'design.txt': uml('class Lane {\n\n    +spawn()\n}') },
    { 'README.md': `${fenced('sh', 'npm start')}\n${OURS}` },
    ...['a.xml', 'a.dio', 'a.draw.io', 'A.DRAWIO.XML'].map((name) => ({ [name]: DRAWN })),
    { 'a.drawio.png': pngWith('tEXt', 'mxfile', encodeURIComponent(DRAWN)) },
    { 'a.png': pngWith('zTXt', 'mxGraphModel', encodeURIComponent(DRAWN).replaceAll('%20', '+')) },
    { 'a.png': pngWith('iTXt', 'plantuml', OURS) },
    { 'a.puml': uml('class "{abstract}\\nLane" as L') },
    { 'a.puml': uml('class Moth'), 'src/a.ts': 'const a = /\\/*$/, b = /`/;\nclass Moth {}' },
  ],
  missing: [
    {},
    { 'a.puml': '' },
    { 'pom.xml': '<project>Frog</project>', 'README.md': fenced('ts', 'class Frog {}') },
    { 'a.puml': '@startuml' },
    {
      'a.puml': uml(
        "title Frog\n' class Frog\nskinparam shadowing false\nnote as N\nFrog\nend note",
      ),
    },
    { 'a.drawio': drawio([[]]), 'b.svg': svg(''), 'c.mmd': 'classDiagram' },
    { 'diagrams/overview.puml': generated(''), 'diagrams/overview.svg': svg('<text>No</text>') },
    { 'cover.svg': 'x', 'given/a.png': 'y' },
    { 'frog.png': 'sprite' },
    { 'assets/frog.png': 'sprite', 'uml.png': 'sprite' },
    { 'assets/car.gif': 'sprite', 'uml.png': 'sprite' },
    { 'assets/car3.png': 'sprite' },
    { 'src/uml.png': 'sprite', 'src/art.ts': "import art from './uml.png';" },
  ],
  held: [
    { 'a.puml': OTHERS },
    { 'a.puml': OTHERS, 'a.png': 'exported' },
    { 'a.puml': uml('Frog --> Banana\nApple --> Pear\nclass Plum') },
    { 'a.puml': uml('Timer --> Random') },
    { 'a.puml': uml('!include real.puml') },
    { 'a.puml': uml('[*] --> Frog') },
    { 'a.drawio': 'damaged' },
    { 'a.drawio.png': pngWith('tEXt', 'mxfile', encodeURIComponent(STRANGERS)) },
    { 'README.md': fenced('mermaid', 'classDiagram\nBanana --> Toaster') },
    { 'a.puml': `${OURS}${' '.repeat(6e6)}` },
    { 'a.svg': svg('<text>Banana</text>') },
    { 'diagrams/overview.puml': generated('class Banana') },
  ],
  look: [
    { 'photo.jpg': 'x' },
    { 'a.pdf': 'x', 'b.puml': OTHERS },
    { 'design.png': 'x' },
    { 'IMG_1.HEIC': 'x' },
    { 'uml.webp': 'x' },
    { 'a.png': pngWith('tEXt', 'mxfile', '%damaged') },
    { 'a.png': pngWith('zTXt', 'mxfile', 'x'.repeat(6e6)) },
    { 'assets/UML.PNG': 'x' },
    { 'assets/frog.png': 'sprite', 'diagrams/frog.png': 'photo' },
    { 'a.svg': svg('<path d="M0 0"/>') },
  ],
};

const DESIGN_FIRST = {
  counts: [{ 'a.puml': OURS, 'diagrams/overview.puml': generated('class Frog') }],
  missing: [
    { 'diagrams/overview.puml': generated('class Frog') },
    { 'mine.puml': generated('class Frog'), 'mine.png': 'exported' },
    { 'printed.puml': plantUmlDocument('top to bottom', ['class Frog']) },
  ],
  held: [{ 'a.puml': OTHERS, 'diagrams/overview.puml': generated('class Frog') }],
  look: [{ 'photo.jpg': 'x' }, { 'a.puml': uml('Frog --> Banana\nApple --> Pear\nclass Plum') }],
};

describe('the diagram that a lab asks for', () => {
  for (const [designFirst, table] of [
    [false, BY_DEFAULT],
    [true, DESIGN_FIRST],
  ]) {
    for (const [verdict, cases] of Object.entries(table)) {
      it(`${verdict}${designFirst ? ', with design first' : ''}`, () => {
        for (const files of cases) {
          const name = JSON.stringify(files).slice(0, 200);
          expect(verdictOn(files, { designFirst }), name).to.equal(verdict);
        }
      });
    }
  }

  it("suggests a look at a design that is the generator's, without its comment and styles", () => {
    for (const [id, name] of [
      ['noverlap', 'detail'],
      ['noverlap', 'overview'],
      ['dr-mario-basic', 'detail-pill'],
    ]) {
      const lab = { ...findLab(id), designFirst: true };
      const checked = (text) =>
        checkDiagram(lab, new Map([...labFiles(lab), [`${id}/design.puml`, Buffer.from(text)]]));
      const bare = readFileSync(join(lab.folder, `diagrams/${name}.puml`), 'utf8').replaceAll(
        /^('|skinparam|hide).*\n| #[\dA-F]{6}/gm,
        '',
      );
      expect(checked(bare), name).to.have.keys('summary', 'look');
      expect(checked(bare).look, name).to.include('arcade uml');
      const byHand = bare.replaceAll(/^ {2}[-#].*\n|\\n<size.*size> /gm, '');
      expect(checked(byHand).look, name).to.equal(undefined);
    }
  });

  it('says how the names agree', () => {
    expect(check({ 'a.puml': uml('Lane --> Car\nLane --> Bus') }).summary).to.equal(
      'a.puml shows 3 classes, but the code has only 2 of them. It lacks Bus.',
    );
    expect(check({ 'a.puml': OTHERS }).hold.reason).to.include('Banana, Toaster');
  });
});
