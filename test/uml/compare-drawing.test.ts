import { expect } from 'chai';
import { compareDrawing } from '../../uml/drawn/compare-drawing.ts';
import { readPlantUml } from '../../uml/drawn/read-plantuml.ts';
import { classDiagram } from '../../uml/plantuml/class-diagram.ts';
import { FIXTURES, modelOf } from './read.ts';

const CODE = `import type { Game } from '#framework';
export interface Mover { move(): void }
export abstract class Entity implements Mover { x = 0; lane?: Lane; move() {} }
export class Frog extends Entity { private lives = 3; hop() {} drown() {} }
export class Car extends Entity { speed = 1; honk() {} }
export class Lane { cars: Car[] = []; spawn(dice: Dice) {} }
export class Dice { roll() {} }
export abstract class Frogger implements Game { frog = new Frog(); score = 0; restart() {} }`;

const DRAWING = `interface Mover
abstract Entity {
  +x
  +move()
}
class Frog {
  +hop()
  +drown()
}
class Car {
  +speed
  +honk()
}
class Lane
class Dice
class Frogger {
  +score
  +restart()
}
Mover <|.. Entity
Entity <|-- Frog
Car --|> Entity
Entity --> Lane
Lane *-- Car
Lane ..> Dice
Frogger --> Frog
`;

describe('a drawing against the code', () => {
  let model;
  before(() => (model = modelOf({ 'game.ts': CODE })));
  const differences = (text, code = model) =>
    compareDrawing([readPlantUml(text)], code)
      .findings.filter(({ verdict }) => verdict !== 'agrees')
      .map(({ verdict, about, text: words }) => `${verdict}, ${about}: ${words}`);

  it('counts what is built, and the members and arrows of a class that is not', () => {
    const count = (text) => compareDrawing([readPlantUml(text)], model);
    expect(count(DRAWING)).to.include({ built: 22, planned: 22 });
    expect(count(`${DRAWING}Log : float()\nLane --> Log`)).to.include({ built: 22, planned: 25 });
  });

  const cases = [
    ['', '', undefined],
    ['Entity --> Lane', 'Lane -- Entity', undefined],
    ['Lane ..> Dice', '', undefined],
    [/$/, 'Frogger ..> Frog : creates\nFrog --> Lane\nFrog ..|> Mover\nFrog : move()', undefined],
    [/Frogger/g, 'game.frogger', undefined],
    [/$/, 'Entity <|-- Log\nLog : float()', 'not built, class: Log'],
    [/.*Dice\n/g, '', 'not drawn, class: Dice'],
    ['+hop()', '+hop()\n+swim()', 'not built, member: Frog.swim'],
    ['+drown()', '', 'not drawn, member: Frog.drown'],
    [/$/, 'Frog --> Car', 'not built, arrow: Frog holds Car'],
    ['Lane *-- Car', '', 'not drawn, arrow: Lane holds Car'],
    ['Entity <|-- Frog', '', 'not drawn, arrow: Frog extends Entity'],
    [
      'Entity <|-- Frog',
      'Entity --|> Frog',
      'wrong direction, arrow: Drawn: Entity extends Frog. Built: Frog extends Entity.',
    ],
    [
      'Lane *-- Car',
      'Lane --* Car',
      'wrong direction, arrow: Drawn: Car holds Lane. Built: Lane holds Car.',
    ],
    [
      'Lane ..> Dice',
      'Lane <.. Dice',
      'wrong direction, arrow: Drawn: Dice uses Lane. Built: Lane uses Dice.',
    ],
    [
      'Mover <|.. Entity',
      'Mover <|-- Entity',
      'wrong kind, arrow: Drawn: Entity extends Mover. Built: Entity implements Mover.',
    ],
    [
      'Frogger --> Frog',
      'Frogger ..> Frog',
      'wrong kind, arrow: Drawn: Frogger uses Frog. Built: Frogger holds Frog.',
    ],
    [
      'Lane ..> Dice',
      'Lane --> Dice',
      'wrong kind, arrow: Drawn: Lane holds Dice. Built: Lane uses Dice.',
    ],
    [
      'class Dice',
      'interface Dice',
      'wrong kind, class: Drawn: interface Dice. Built: class Dice.',
    ],
    [
      /$/,
      'Mover ..|> Frog',
      'wrong direction, arrow: Drawn: Mover implements Frog. Built: Frog implements Mover.',
    ],
    [/Car/g, 'Truck', 'renamed, class: Truck is built as Car'],
    [/Lane/g, 'Road', 'renamed, class: Road is built as Lane'],
    [/Frogger/g, 'Game', 'renamed, class: Game is built as Frogger'],
  ];
  for (const [before, after, expected] of cases) {
    it(`finds ${expected ?? `nothing wrong with "${String(after).split('\n')[0]}"`}`, () => {
      expect(differences(DRAWING.replace(before, after))).to.deep.equal(expected ? [expected] : []);
    });
  }

  it('matches several renamed classes, each by the others', () => {
    const renamed = DRAWING.replaceAll('Lane', 'Road').replaceAll('Dice', 'Luck');
    expect(differences(renamed)).to.have.members([
      'renamed, class: Road is built as Lane',
      'renamed, class: Luck is built as Dice',
    ]);
  });

  it('takes no class for another that only has the same superclass', () => {
    const other = DRAWING.replace('Lane *-- Car', '').replace('+speed\n  +honk()', '+sink()\n+wet');
    expect(differences(other.replaceAll('Car', 'Log'))).to.deep.equal([
      'not built, class: Log',
      'not drawn, class: Car',
    ]);
  });

  it('takes a supertype by the alias or the built-in name that the code has for it', () => {
    const code = modelOf({
      'a.ts': `import type { Game as Base } from '#framework';
        export abstract class Frogger implements Base {} export class Splash extends Error {}`,
    });
    const drawing = readPlantUml('Base <|.. Frogger\nError <|-- Splash');
    expect(compareDrawing([drawing], code, { borrowed: new Set(['base', 'error']) })).to.include({
      built: 4,
      planned: 4,
    });
  });

  it('agrees with the generated diagram of odd constructs and of namesakes', () => {
    const namesakes = modelOf({
      'a.ts': 'export class Item { a = 1 } namespace M { export class Item { of!: Item } }',
      'b.ts': "import { Item as A } from './a.ts'; export class Item extends A { 'b c' = 2 }",
    });
    for (const code of [modelOf(FIXTURES), namesakes]) {
      expect(differences(classDiagram(code), code)).to.deep.equal([]);
    }
  });
});
