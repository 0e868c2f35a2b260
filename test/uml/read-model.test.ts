import { join } from 'node:path';
import { expect } from 'chai';
import { classDiagram } from '../../uml/plantuml/class-diagram.ts';
import { sourceFilesIn } from '../../uml/project.ts';
import { readModel } from '../../uml/read/read-model.ts';
import { tempFolder } from '../support/arcade.ts';
import { arrowsFrom, memberOf, modelOf, typeNamed } from './read.ts';

describe('readModel', () => {
  it('names default exports and class expressions', () => {
    const model = modelOf({
      'pill-box.ts': 'export default class {}',
      'b.ts': 'export default class Bottle {}\nexport const Cap = class {};',
      'c.ts': `import Box from './pill-box'; import Jar, { Cap } from './b.js';
        export class Shelf { box = new Box(); jar?: Jar; cap = new Cap() }`,
    });
    expect(arrowsFrom(model, 'Shelf')).to.deep.equal([
      'association 1 PillBox box',
      'association 0..1 Bottle jar',
      'association 1 Cap cap',
    ]);
  });

  it('keeps two types of one name apart', () => {
    const model = modelOf({
      'a/cell.ts': 'export class Cell { a = 1 }',
      'b/cell.ts': 'export class Cell { b = 1 }',
      'user.ts': `import { Cell as Other } from './b/cell'; export class User { cell?: Other }`,
    });
    const [{ to }] = model.relations;
    expect(model.types.find(({ id }) => id === to).file).to.equal('b/cell.ts');
    expect(classDiagram(model)).to.include('from a/cell.ts').and.include('from b/cell.ts');
  });

  it("tells a project's own Map from the built-in one", () => {
    const model = modelOf({
      'tile.ts': 'export class Tile {} export class Atlas { tiles = new Map<string, Tile>() }',
      'map.ts': 'export class Map {} export class World { map = new Map() }',
    });
    expect(arrowsFrom(model, 'World')).to.deep.equal(['association 1 Map map']);
    expect(arrowsFrom(model, 'Atlas')).to.deep.equal(['association * Tile tiles']);
  });

  it('reads a file of type aliases only', () => {
    const model = modelOf({
      'a.ts': 'export type Id = string; export type Tree = { id: Id; twigs: Tree[] }',
    });
    expect(arrowsFrom(model, 'Tree')).to.deep.equal(['association * Tree twigs', 'dependency Id']);
  });

  it('links global scripts, even where a name is also the browser’s', () => {
    const model = modelOf({
      'a.ts': 'class Ball {} class Map { size = 1 } class Text {}',
      'b.ts': 'class Court extends Ball { balls: Ball[] = []; map: Map; label = new Text() }',
    });
    expect(arrowsFrom(model, 'Court')).to.deep.equal([
      'extends Ball',
      'association * Ball balls',
      'association 1 Map map',
      'association 1 Text label',
    ]);
    expect(model.skipped).to.deep.equal([]);
  });

  it('finds what a field holds through unions, records, bounds and generic classes', () => {
    const model = modelOf({
      'a.ts': `export class A {} export class B { b = 1 } export enum E { X, Y } export type D = 'l' | 'r';
        export class Box<T> { item?: T } export class Nest<T> { inner?: Nest<T[]> }
        export class H<S extends B> {
          either!: A | B; none: D | null = null; byName!: Record<string, A>; fixed!: Readonly<B>;
          pair!: [A, A]; bound!: S[]; boxed!: Box<A>; nest!: Nest<A>; member = E.X; inline!: { a: A };
        }
        export class U { make!: () => A; kind = B }`,
    });
    expect(arrowsFrom(model, 'H').map((arrow) => arrow.replace('association ', ''))).to.deep.equal([
      '0..1 A either',
      '0..1 B either',
      '0..1 D none',
      '* A byName',
      '1 B fixed',
      '* A pair',
      '* B bound',
      '1 Box boxed',
      '0..1 A boxed',
      '1 Nest nest',
      '1 E member',
      '1 A inline',
    ]);
    expect(arrowsFrom(model, 'U')).to.deep.equal(['dependency A']);
  });

  it('merges the parts of an interface, and lists overloads as callers see them', () => {
    const model = modelOf({
      'a.ts': `export interface I { a: 1 } export interface I { b: 2 }
        export class C { f(x: 1): void; f(x: 2): void; f(x: number) {} g() { return [this.f] .length } }`,
    });
    expect(typeNamed(model, 'I').members.map(({ name }) => name)).to.deep.equal(['a', 'b']);
    expect(typeNamed(model, 'C').members.map((m) => m.parameters)).to.deep.equal([
      ['x: 1'],
      ['x: 2'],
      [],
    ]);
    expect(memberOf(model, 'C', 'g').type).to.equal('number');
  });

  it('shows the framework types that are used, with their supertypes, and no others', () => {
    const model = modelOf({
      'a.ts': `import { Circle } from '#framework'; export class Ball extends Circle {}`,
    });
    const borrowed = model.types.filter(({ library }) => library === 'framework');
    expect(borrowed.map(({ name }) => name)).to.have.members([
      'Circle',
      'Shape',
      'Drawable',
      'Movable',
      'Locatable',
    ]);
    expect(classDiagram(model)).to.match(/from framework.* as Circle_ #[\dA-F]{6}/);
  });

  it("follows a tsconfig's paths and baseUrl", () => {
    const folder = tempFolder({
      'tsconfig.json': '{ "extends": "./config/base.json" }',
      'config/base.json':
        '{ "compilerOptions": { "baseUrl": "../src", "paths": { "@/*": ["deep/*"] } } }',
      'src/deep/a.ts': 'export class A {}',
      'src/b.ts': 'export class B {}',
      'src/c.ts': `import { A } from '@/a'; import { B } from 'b'; export class C extends A { b?: B }`,
    });
    const model = readModel({
      folder,
      files: sourceFilesIn(folder),
      config: join(folder, 'tsconfig.json'),
    });
    expect(arrowsFrom(model, 'C')).to.deep.equal(['extends A', 'association 0..1 B b']);
  });

  it('reads what it can of broken code, and says what it skipped', () => {
    const model = modelOf({
      'good.ts': 'export class Good { n: number = "one" }',
      'syntax.ts': `import { Good } from './good';\nexport class Half { good?: Good;\n oops( { `,
      'types.ts': `import { Gone } from './gone';\nexport class Lost extends Gone { x?: Nowhere }`,
    });
    expect(model.types.map(({ name }) => name)).to.deep.equal(['Good', 'Half', 'Lost']);
    expect(arrowsFrom(model, 'Half')).to.deep.equal(['association 0..1 Good good']);
    expect(model.skipped).to.have.length(2);
    expect(model.skipped[0]).to.match(/^syntax.ts:3: skipped .*syntax error/);
    expect(model.skipped[1]).to.match(/^types.ts:2: skipped .*Gone, Nowhere$/);
  });

  it('gives one model wherever the source lies, and however it was saved', () => {
    const source = '// é\nexport class Café {\n  size: {\n    w: 1; // wide\n  } = { w: 1 };\n}\n';
    const clean = modelOf({ 'a.ts': source });
    const windows = `\ufeff${source.replaceAll('\n', '\r\n')}`;
    expect(memberOf(clean, 'Café', 'size').type).to.equal('{ w: 1; }');
    expect(modelOf({ 'a.ts': windows, '._a.ts': '\0', 'a.test.ts': 'class T {}' })).to.deep.equal(
      clean,
    );
    expect(modelOf({ 'a.ts': Buffer.from(windows, 'utf16le') })).to.deep.equal(clean);
  });
});
