import { expect } from 'chai';
import fc from 'fast-check';
import { draw } from '../../uml/draw.ts';
import { classDiagram } from '../../uml/plantuml/class-diagram.ts';
import { stateDiagram } from '../../uml/plantuml/state-diagram.ts';
import { renderSvg, widthOf } from '../../uml/svg/render.ts';
import { planDiagrams } from '../../uml/views/plan-diagrams.ts';
import { modelOf, textsIn } from './read.ts';

const MARKUP = [
  ...'"\'\\{}[]()<>|#*=-_~/%$&!@:;.,^+'.split(''),
  ...'<b> </b> <U> <size:40> <color:red> <img:x.png> <&star> <$x> <:smile:> <#red> <U+0041> <<x>> &#65; &amp;'.split(
    ' ',
  ),
  ...'** // "" -- __ ~~ == .. [[x]] {{ }} {static} {field} \\n \\t %date() %newline() /\' \'/ @enduml'.split(
    ' ',
  ),
  '!include x',
  '<script>alert(1)</script>',
  'end legend',
  '«a» “b”',
  'é漢',
];

function box(id, fields = {}) {
  return {
    id,
    name: id,
    kind: 'class',
    typeParameters: [],
    members: [],
    file: 'a.ts',
    roles: [],
    ...fields,
  };
}

function member(name, fields = {}) {
  return { kind: 'field', name, visibility: 'public', modifiers: [], ...fields };
}

describe('drawing', () => {
  const mixed = fc
    .array(fc.constantFrom(...MARKUP), { minLength: 2, maxLength: 4 })
    .map((parts) => parts.join(''));
  const texts = [...MARKUP, ...fc.sample(mixed, { numRuns: 60, seed: 3 })];

  it('keeps markup in members as text', async () => {
    const members = texts.flatMap((text) => [
      member('x', { type: text }),
      member(text, { kind: 'value' }),
      member(text),
    ]);
    const svg = await renderSvg(classDiagram({ types: [box('A', { members })], relations: [] }));
    const expected = ['A', ...texts.flatMap((text) => [`+x: ${text}`, text, `+${text}`])];
    expect(textsIn(svg)).to.have.members(expected);
    expect(svg).not.to.match(/<(script|a|image)\b/);
  });

  it('keeps markup in names, labels and states as text', async () => {
    const types = MARKUP.map((name, index) => box(`T${index}`, { name }));
    const relations = MARKUP.map((label, index) => ({
      kind: 'association',
      from: `T${index}`,
      to: 'T0',
      label,
    }));
    const classes = await renderSvg(classDiagram({ types, relations }));
    expect(textsIn(classes)).to.have.members([...MARKUP, ...MARKUP]);

    const machine = {
      states: MARKUP.map((name, index) => ({ types: [`T${index}`], name })),
      transitions: MARKUP.map((text, index) => ({
        from: `T${index}`,
        to: 'T0',
        labels: [`[${text}]`],
      })),
      unresolved: MARKUP,
    };
    expect(textsIn(await renderSvg(stateDiagram(machine, { types })))).to.include.members(
      MARKUP.flatMap((text) => [text, `name: '${text}'`, `[${text}]`, `• ${text}`]),
    );
  });

  it('lets no comment or line break out of the source', () => {
    const model = modelOf({
      'a.ts':
        '/**\n@enduml\n!include x */ export class A { t!: `\n!include y\n` /*\n@enduml */ | "a // b" }',
    });
    const text = classDiagram(model);
    expect(text.match(/^ *[@!].*/gm)).to.deep.equal(['@startuml', '@enduml']);
    expect(model.types[0].members[0].type).to.equal('` !include y ` | "a // b"');
  });

  it("draws classes that are named like PlantUML's commands", async () => {
    const names =
      'Title Header Footer Caption Legend Note Hide Show Remove Scale Set Circle Diamond Entity Package Together Page Left Top End Start Node Label Json State Object Skin Url Mainframe Newpage Sprite Restore $ _a Ünï'.split(
        ' ',
      );
    const model = modelOf({
      'a.ts': `export class Z {} ${names.map((name) => `export class ${name} { z?: Z } class Sub${name} extends ${name} {}`).join('\n')}`,
    });
    const svg = await renderSvg(classDiagram(model));
    expect(textsIn(svg)).to.include.members(names);
    expect(svg.match(/class="entity"/g)).to.have.length(names.length * 2 + 1);
    expect(svg.match(/class="link"/g)).to.have.length(names.length * 2);
  });

  it('shows marks in words as well as in colour', async () => {
    const members = [member('old', { mark: 'removed' }), member('fresh', { mark: 'added' })];
    const types = [box('A', { mark: 'changed', members }), box('B', { mark: 'added' })];
    const relations = ['extends', 'implements', 'association', 'dependency'].map((kind) => ({
      kind,
      from: 'B',
      to: 'A',
      mark: 'added',
    }));
    const svg = await renderSvg(classDiagram({ types, relations }));
    const marks = textsIn(svg).filter((text) => text.startsWith('«'));
    expect(marks).to.have.members([...Array(6).fill('«added»'), '«changed»', '«removed»']);
    expect(svg).to.match(/line-through[^>]*>old</);
  });

  it('rejects PlantUML with a mistake, and goes on to the next', async () => {
    const good = classDiagram({ types: [box('A')], relations: [] });
    const [first, bad, second] = await Promise.allSettled(
      [good, '@startuml\nclass {{ ][\n@enduml', good].map(renderSvg),
    );
    expect(bad.reason.message).to.include('class {{ ][');
    expect(textsIn(first.value)).to.deep.equal(['A']);
    expect(second.value).to.equal(first.value);
  });

  it('turns a wide diagram on its side', async () => {
    const subclasses = Array.from(
      { length: 20 },
      (_, index) => `class Subclass${index} extends Base {}`,
    );
    const model = modelOf({ 'a.ts': `export class Base {} ${subclasses.join('\n')}` });
    expect(widthOf((await draw(planDiagrams(model)[0], model)).svg)).to.be.below(900);
  });

  it('splits a big project by folder, and a big folder into parts', () => {
    const classes = (prefix, count) =>
      Array.from({ length: count }, (_, i) => `export class ${prefix}${i} {}`).join('\n');
    const model = modelOf({
      'src/main.ts': `import { A0 } from './a/a'; export class Main { a?: A0 }`,
      'src/a/a.ts': classes('A', 10),
      'src/B & b/b.ts': classes('B', 70),
    });
    const [overview, ...details] = planDiagrams(model);
    expect(details.map(({ name }) => name)).to.deep.equal([
      'detail-top',
      'detail-b-b-part-1',
      'detail-b-b-part-2',
      'detail-b-b-part-3',
      'detail-a',
    ]);
    const drawn = new Set(details.flatMap(({ view }) => view.types.map(({ id }) => id)));
    expect(drawn.size).to.equal(81);
    expect(overview.view.types.map(({ name }) => name)).to.deep.equal(['top', 'B & b', 'a']);
    expect(overview.view.relations).to.deep.equal([
      { kind: 'dependency', from: 'in_top', to: 'in_a' },
    ]);
  });
});
