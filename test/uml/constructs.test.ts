import { join } from 'node:path';
import { expect } from 'chai';
import { classDiagram } from '../../uml/plantuml/class-diagram.ts';
import { arrowsFrom, FIXTURES, memberOf, modelOf, typeNamed } from './read.ts';

describe('the class diagram of constructs.ts', () => {
  let model, lines;
  before(() => {
    model = modelOf(join(FIXTURES, 'constructs'));
    lines = classDiagram(model)
      .split('\n')
      .map((line) => line.trim());
  });

  it('shows #names as private', () => {
    expect(memberOf(model, 'Board', '#timer').visibility).to.equal('private');
    expect(lines).to.include.members(['-#timer: Timer', '-#secret(): void']);
  });

  it('leads a collection to its element type', () => {
    expect(lines).to.include.members([
      'Board --> "*" Cell : grid',
      'Board --> "*" Shape : shapes',
      'Board --> "*" Virus : viruses',
      'Board --> "*" Key : keys',
    ]);
  });

  it('counts optional, inferred and constructor fields', () => {
    expect(lines).to.include.members([
      'Board --> "0..1" Pill : pill',
      'Board --> "1" Inferred : inferred',
      'Board --> "1" Rng : rng',
    ]);
  });

  it('makes what is only created or passed a dependency', () => {
    expect(arrowsFrom(model, 'Playing')).to.include('dependency Made creates');
    expect(arrowsFrom(model, 'Shape')).to.deep.equal([
      'implements Drawable',
      'dependency Renderer',
    ]);
    expect(lines).to.include.members(['Playing ..> Made : <<creates>>', 'Shape ..> Renderer']);
  });

  it('writes type arguments on the edge to a supertype', () => {
    expect(lines).to.include.members([
      'State_ <|-- Playing : <Board>',
      'Iter <|.. CellIter : <Cell>',
    ]);
  });

  it('marks abstract, static, protected and readonly', () => {
    expect(lines).to.include.members([
      'abstract class Shape <<abstract>> {',
      '{static} +count: number',
      '{abstract} +draw(r: Renderer): void',
      '{abstract} +area: number {readOnly}',
      '#sel: boolean',
    ]);
  });

  it('lists accessors, computed names, constructors and parameters', () => {
    expect(lines).to.include.members([
      '+get score(): Score',
      '+[Symbol.iterator](): Iterator<Cell>',
      '+constructor(rng: Rng)',
      '+enter(c: Board): void',
    ]);
  });

  it('gives enums and type aliases a box', () => {
    const contents = (name) => [
      typeNamed(model, name).kind,
      ...typeNamed(model, name).members.map((m) => m.name),
    ];
    expect(contents('Colour')).to.deep.equal(['enum', 'Red', 'Blue']);
    expect(contents('Dir')).to.deep.equal(['type', "'l'", "'r'"]);
    expect(contents('Point')).to.deep.equal(['type', 'x', 'y']);
  });

  it('gives no role to a class that is merely called State', () => {
    expect(model.types.flatMap(({ roles }) => roles)).to.deep.equal([]);
    expect(model.machines).to.deep.equal([]);
  });

  it('is plain data', () => {
    expect(JSON.parse(JSON.stringify(model))).to.deep.equal(model);
  });
});
