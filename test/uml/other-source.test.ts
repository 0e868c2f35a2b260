import { join } from 'node:path';
import { expect } from 'chai';
import { findTargets } from '../../classroom/diagrams/targets.ts';
import { classDiagram } from '../../uml/plantuml/class-diagram.ts';
import { readModel } from '../../uml/read/read-model.ts';
import { tempFolder } from '../support/arcade.ts';
import { arrowsFrom, memberOf, modelOf, typeNamed } from './read.ts';

const namesIn = ({ types }) => types.map(({ name }) => name);

async function modelAt(files, path = '') {
  const [{ project }] = await findTargets(join(tempFolder(files), path));
  return readModel(project);
}

describe('source that is more than plain classes', () => {
  it('gives a mixin a box, and leads through it to the class that it was given', () => {
    const model = modelOf({
      'a.ts': `export class Animal {}
        type Class<T = {}> = new (...a: any[]) => T;
        const Jumping = <B extends Class>(Base: B) => class extends Base { jump(): void {} };
        function Swimming<B extends Class>(Base: B) { return class extends Base { swim() {} }; }
        function Loose(Base: any) { return class extends Base {}; }
        const Jumper = Jumping(Animal);
        export class Frog extends Jumping(Animal) {}
        export class Toad extends Swimming(Jumper) {}
        export class Newt extends Loose(Animal) {}
        export class Pond { first = new Jumper(); }`,
    });
    expect(arrowsFrom(model, 'Frog')).to.have.members(['extends Jumping', 'extends Animal']);
    expect(arrowsFrom(model, 'Toad')).to.have.members(
      ['Swimming', 'Jumping', 'Animal'].map((name) => `extends ${name}`),
    );
    expect(arrowsFrom(model, 'Newt')).to.have.members(['extends Loose', 'extends Animal']);
    expect(memberOf(model, 'Jumping', 'jump').kind).to.equal('method');
    expect(memberOf(model, 'Pond', 'first').type).to.equal('Jumping & Animal');
    expect(model.skipped).to.deep.equal([]);
  });

  it('reads JavaScript with the fields that it assigns, but none that was built', () => {
    const model = modelOf({
      'animal.js': `export class Tail {}
        export class Animal {
          legs = 4;
          /** @param {string} name */
          constructor(name) { this.name = name; this.tail = new Tail(); this.legs = 2; }
          walk() {}
        }`,
      'dog.ts': "import { Animal } from './animal.js'; export class Dog extends Animal {}",
      'dog.js': 'export class Built {}',
      'dist/all.js': 'export class Bundled {}',
      'p5.min.js': 'class Minified {}',
    });
    expect(namesIn(model)).to.deep.equal(['Tail', 'Animal', 'Dog']);
    expect(arrowsFrom(model, 'Dog')).to.deep.equal(['extends Animal']);
    expect(arrowsFrom(model, 'Animal')).to.deep.equal(['association 1 Tail tail']);
    expect(classDiagram(model)).to.include(
      '+name: string\n  +tail: Tail\n  +legs: number\n  +constructor(name: string)\n  +walk(): void',
    );
  });

  it('shows the namespaces of a type', () => {
    const model = modelOf({
      'a.ts': `namespace Game.Model { export class Item { id = 1 } }
        namespace Game { export namespace View { export class Item { of!: Model.Item } } }`,
    });
    expect(arrowsFrom(model, 'Game.View.Item')).to.deep.equal(['association 1 Game.Model.Item of']);
  });

  it('follows the paths of each tsconfig that is referred to', async () => {
    const model = await modelAt({
      'tsconfig.json': '{"files":[],"references":[{"path":"./app.json"},{"path":"./gone"}]}',
      'app.json': `{"compilerOptions":{"paths":{"@/*":["./src/*"]}},"references":[{"path":"./src"}]}`,
      'src/tsconfig.json': `{"compilerOptions":{"paths":{"~/*":["./m/*"]}},"references":[{"path":".."}]}`,
      'src/m/a.ts': 'export class Animal {} export class Bone {}',
      'src/b.ts': `import { Animal } from '@/m/a'; import { Bone } from '~/a';
        export class Dog extends Animal { bone?: Bone }`,
    });
    expect(arrowsFrom(model, 'Dog')).to.deep.equal([
      'extends Animal',
      'association 0..1 Bone bone',
    ]);
  });

  it('calls a default export after its file, wherever its type shows', () => {
    const model = modelOf({
      'wheel.ts': 'export default class { spin(): void {} }',
      'side-door/index.ts': 'export default (class { open() {} });',
      'spare.ts': "import Any from './wheel'; export const spare = () => new Any();",
      'van.ts': "import { spare } from './spare'; export class Van { back = [spare()]; }",
      'car.ts': `import Wheel from './wheel'; import Door from './side-door';
        export class Car {
          front = new Wheel();
          pairs = new Map([[new Wheel(), new Door()]]);
          mode = 'default' as const;
          maker() { return () => new Wheel(); }
        }`,
    });
    expect(typeNamed(model, 'Car').members.map(({ type }) => type)).to.deep.equal([
      'Wheel',
      'Map<Wheel, SideDoor>',
      "'default'",
      '() => Wheel',
    ]);
    expect(memberOf(model, 'Van', 'back').type).to.equal('Wheel[]');
  });

  it('names whatever it has no box for', async () => {
    const model = await modelAt(
      {
        'shared/bone.ts': 'export class Bone {}',
        'src/a.ts': `import { Bone } from '../shared/bone.ts';
          export class Dog extends Error { bone = new Bone(); seen = new Set<Date>(); }
          export const stray = new (class extends Dog {})();
          export const kinds = { Pug: class extends Dog {} };`,
      },
      'src',
    );
    expect(namesIn(model)).to.deep.equal(['Dog', 'Pug']);
    expect(classDiagram(model)).to.include('extends Error');
    expect(model.skipped).to.deep.equal([
      'a.ts:2: skipped the arrows to what is declared in a file that was not read: Bone',
      'a.ts:3: skipped a class that has no name',
    ]);
  });
});
