import { expect } from 'chai';
import { compareDrawing } from '../../uml/drawn/compare-drawing.ts';
import { readDrawio } from '../../uml/drawn/read-drawio.ts';
import { readMermaid } from '../../uml/drawn/read-mermaid.ts';
import { readPlantUml } from '../../uml/drawn/read-plantuml.ts';
import { classDiagram } from '../../uml/plantuml/class-diagram.ts';
import { classShape, drawio, shape } from '../support/drawio.ts';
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
    compareDrawing([typeof text === 'string' ? readPlantUml(text) : text], code)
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
    ['abstract Entity', 'class "{abstract}\\nEntity" as Entity', undefined],
    ['interface Mover', 'class "<<interface>>\\nMover" as Mover', undefined],
    [
      'class Dice',
      'class "what is thrown, for luck" as Dice',
      'renamed, class: what is thrown, for luck is built as Dice',
    ],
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

  it("counts the framework's classes, and what their type arguments make them hold", () => {
    const code = modelOf({
      'a.ts': `import { Circle, ShapeContainer, State, StateMachine } from '#framework';
        export abstract class Phase extends State<Phase> {}
        export class Factory { first(): Phase { throw 0; } }
        export class Main { factory = new Factory(); machine!: StateMachine<Phase>; }
        export class Bubble extends Circle {}
        export class Canvas extends ShapeContainer<Bubble> {}`,
    });
    const drawing = `Main --> StateMachine\nStateMachine --> Phase\nMain --> Factory
      ShapeContainer <|-- Canvas\nShapeContainer o-- Bubble\nCanvas --> Bubble`;
    expect(differences(drawing, code)).to.deep.equal([]);
    expect(differences(drawing.replace('Main --> Factory', ''), code)).to.deep.equal([
      'not drawn, class: Factory',
    ]);
    expect(differences(`${drawing}\nStateMachine --> Bubble`, code)).to.deep.equal([
      'not built, arrow: StateMachine holds Bubble',
    ]);
  });

  it('finds nothing wrong with the same drawing in Mermaid', () => {
    const drawing = readMermaid(`---\ntitle: Frogger\n---\n%% Mine\nclassDiagram
      direction LR
      note for Frog "It hops"
      class Mover { <<interface>> }
      class Entity~T~ {
        <<abstract>>
        +number x
        +move()* void
      }
      namespace Things {
        class Frog["The frog"]:::green
        class Car
      }
      Car : +List~List~int~~ speed$
      Car : +honk()
      Mover <|.. Entity
      Entity <|-- Frog : is a
      Car --|> Entity;
      Entity --> "0..1" Lane
      \`Lane\` "1" *-- "many" Car
      Lane ..> Dice
      Frogger-->Frog
      style Frog fill:#0f0`);
    expect([drawing.skipped, differences(drawing)]).to.deep.equal([[], []]);
  });

  it('reads a kind or a supertype in the title of a box, and lists a box that it leaves out', () => {
    const cells = [
      classShape('a', 'ShipType (E)', ['BIG']),
      classShape('b', 'Enemy extends Sprite&lt;T&gt; implements Mover, Hit'),
      shape('c', 'Boss<br>extends Enemy<br>+roar()'),
      shape('d', 'this is how it works'),
    ];
    const { boxes, arrows, skipped } = readDrawio(drawio([cells]));
    const nameOf = (id) => boxes.find((box) => box.id === id).name;
    expect(boxes[0]).to.include({ name: 'ShipType', kind: 'enum' });
    expect(boxes[2]).to.deep.include({ name: 'Boss', rows: ['+roar()'] });
    expect(
      arrows.map(({ from, kind, to }) => `${nameOf(from)} ${kind} ${nameOf(to)}`),
    ).to.deep.equal([
      'Enemy extends Sprite',
      'Enemy implements Mover',
      'Enemy implements Hit',
      'Boss extends Enemy',
    ]);
    expect(skipped).to.deep.equal([`the box "this is how it works" begins with no class's name`]);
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
