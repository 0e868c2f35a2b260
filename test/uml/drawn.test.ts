import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from 'chai';
import { drawPlantUml, redraw } from '../../uml/drawn/draw-safely.ts';
import { memberNamesIn } from '../../uml/drawn/names.ts';
import { readDrawio } from '../../uml/drawn/read-drawio.ts';
import { readPlantUml } from '../../uml/drawn/read-plantuml.ts';
import { tempFolder } from '../support/arcade.ts';
import { classShape, drawio, edge, shape } from '../support/drawio.ts';
import { textsIn } from './read.ts';

const uml = (text) => `@startuml\n${text}\n@enduml\n`;

function told({ boxes, arrows, skipped }) {
  const nameOf = (id) => boxes.find((box) => box.id === id).name;
  return {
    boxes: boxes.map(({ kind, name, rows }) =>
      [kind, name, ...rows.flatMap(memberNamesIn)].filter(Boolean).join(' '),
    ),
    arrows: arrows.map(
      ({ kind, from, to, isPlain }) => `${nameOf(from)} ${isPlain ? 'plain' : kind} ${nameOf(to)}`,
    ),
    skipped,
  };
}

const AS_PEOPLE_WRITE = `Some words before it.
@startuml Frogger
!theme plain
title My design
skinparam class {
  BackgroundColor White
}
skinparam linetype ortho
<style>
classDiagram { class { FontSize 12 } }
</style>
hide empty members
' class Commented
/' class Also
   Commented --> Too '/
package "The model" #DDD {
  abstract class Entity<T> <<thing>> #pink {
    # x, y : number
    -- moves --
    {abstract} +update(ms: number): void
  }
  class "Green Frog" as F extends Entity implements Drawable
  together {
    enum Way { UP, DOWN }
  }
}
namespace game.view {
  class Page
  {
    void draw(Graphics g)
  }
}
interface Drawable
F : +hop()
game.view.Page : int width
note left of F : It hops --> far
note top of Page
  class Noted
end note
note "Floating" as N1
N1 .. F
game.view.Page "1" o-down-> "0..*" F : shows >
F::hop ..> Way
Page -[hidden]- Way
legend right
  A --> B
endlegend
@enduml`;

describe('reading PlantUML', () => {
  it('reads a diagram as people write it', () => {
    expect(told(readPlantUml(AS_PEOPLE_WRITE.replaceAll('\n', '\r\n')))).to.deep.equal({
      boxes: [
        'abstract class Entity x y update',
        'class Green Frog hop',
        'enum Way UP DOWN',
        'class Page draw width',
        'interface Drawable',
      ],
      arrows: [
        'Green Frog extends Entity',
        'Green Frog implements Drawable',
        'Page association Green Frog',
        'Green Frog dependency Way',
      ],
      skipped: [],
    });
  });

  const spellings = {
    'A extends B': ['B <|-- A', 'A --|> B', 'B<|-A', 'A -up-|> B', 'B ^-- A', 'A -[#red]-|> B'],
    'A implements B': ['B <|.. A', 'A ..|> B', 'A .u.|> B', 'A -[dashed]-|> B', 'B<T> <|.. A'],
    'A association B': ['A --> B', 'B <- A', 'A *-- B', 'B --o A', 'A o--> "*" B : x', 'A->B'],
    'A dependency B': ['A ..> B', 'B <.. A : <<uses>>', '"A" .left.> "B"', 'A ..> B #blue'],
    'A plain B': ['A -- B', 'A "1" - "2" B', 'A ||--o{ B'],
    'A plain order': ['A -- order', 'A--order'],
    'A association door': ['A -->door', 'A *--door'],
    'Title association Page': ['Title --> Page'],
    'Note extends Node': ['Node <|-- Note', 'Note --|> Node : is a', 'Note --|> Node'],
  };
  for (const [meaning, lines] of Object.entries(spellings)) {
    it(`knows each way to write ${meaning}`, () => {
      for (const line of lines) {
        expect(told(readPlantUml(uml(line))).arrows, line).to.deep.equal([meaning]);
      }
    });
  }

  it('lists what it does not follow or understand', () => {
    const text =
      '!include other.puml\n!procedure $box($n)\nclass $n\n!endprocedure\n$box(B)\nclass A';
    expect(told(readPlantUml(uml(text)))).to.deep.include({
      boxes: ['class A'],
      skipped: [
        'line 2, "!include other.puml", is not followed',
        'line 3, "!procedure $box($n)", is not followed',
        'line 6, "$box(B)", is not understood',
      ],
    });
  });

  it('refuses other diagrams, and any past a limit, by name', () => {
    const many = (count, line) => uml(Array.from({ length: count }, (_, n) => line(n)).join('\n'));
    for (const [text, reason] of [
      [uml('[*] --> Playing'), 'is a state diagram'],
      [uml('participant Frog\nFrog -> Lane : hop'), 'is a sequence diagram'],
      [uml('start\n:hop;\nstop'), 'is an activity diagram'],
      ['@startmindmap\n* Frog\n@endmindmap', '@startmindmap'],
      [uml('class A {\n+x'), 'never closes what line 2'],
      [many(501, (n) => `class C${n}`), 'more than 500 classes'],
      [many(3001, () => 'A --> B'), 'more than 3000 arrows'],
      [many(20_001, () => ''), 'more than 20000 lines'],
      [uml('-'.repeat(2001)), 'more than 2000 characters in a line'],
    ]) {
      expect(() => readPlantUml(text)).to.throw(reason);
    }
  });
});

describe('reading draw.io', () => {
  const pages = [
    [
      shape('p', 'model', 'shape=folder;html=1;'),
      classShape('a', '&lt;&lt;abstract&gt;&gt;<br>Entity', ['+ x: number<br>+ y: number'], 'p'),
      classShape('b', '<b>Frog</b>', ['+ hop(): void', '- lane: Lane'], 'p'),
      shape('c', '<p><i>«interface»</i><br/><b>Drawable</b></p><hr/><p>+ draw(g)</p>'),
      `<UserObject id="d" label="Lane" link="x"><mxCell vertex="1" parent="1"><mxGeometry x="100" y="100" width="80" height="40" as="geometry"/></mxCell></UserObject>`,
      shape('n', 'Hops', 'shape=note;html=1;'),
      shape('t', 'Frogger', 'text;html=1;'),
      edge('b', 'a', 'endArrow=block;endFill=0;'),
      edge('c', 'a', 'startArrow=block;startFill=0;endArrow=none;dashed=1;'),
      edge('b-1', 'd'),
      edge('n', 'b', 'dashed=1;endArrow=none;'),
      `<mxCell id="l" edge="1" parent="1" source="a" style="endArrow=diamondThin;"><mxGeometry as="geometry"><mxPoint x="95" y="110" as="targetPoint"/></mxGeometry></mxCell>`,
      `<mxCell id="m" edge="1" parent="1" source="a"/>`,
    ],
    [shape('a', 'Car'), shape('b', 'Road'), edge('a', 'b', 'dashed=1;endArrow=open;')],
  ];

  for (const isCompressed of [false, true]) {
    it(`reads every page, ${isCompressed ? 'compressed' : 'plain'}`, () => {
      expect(told(readDrawio(drawio(pages, { isCompressed })))).to.deep.equal({
        boxes: [
          'abstract class Entity x y',
          'class Frog hop lane',
          'interface Drawable draw',
          'class Lane',
          'class Car',
          'class Road',
        ],
        arrows: [
          'Frog extends Entity',
          'Entity implements Drawable',
          'Frog association Lane',
          'Lane association Entity',
          'Car dependency Road',
        ],
        skipped: ['a line at Entity joins no other class'],
      });
    });
  }

  it('refuses by name what is damaged or past a limit, and expands no entity', () => {
    for (const [text, reason] of [
      ['Hello', 'not a file of draw.io'],
      ['<mxfile><diagram>AAAA</diagram></mxfile>', 'damaged'],
      [drawio([['a'.repeat(6e6)]], { isCompressed: true }), 'more than 5 MB when unpacked'],
      ['<mxfile>'.repeat(101), 'more than 100 elements'],
      [
        `<!DOCTYPE x [<!ENTITY e "Frog">]>${drawio([['<mxCell id="a" value="&e;" vertex="1"/>']])}`,
        'but "&e;"',
      ],
    ]) {
      expect(() => readDrawio(text)).to.throw(reason);
    }
  });

  it('draws what it read', async () => {
    const { svg } = await redraw(readDrawio(drawio(pages)));
    expect(textsIn(svg)).to.include.members(['Frog', '+hop(): void', '«interface»']);
  });
});

describe("drawing someone's PlantUML", () => {
  it('keeps their notes and packages', async () => {
    const picture = await drawPlantUml(AS_PEOPLE_WRITE.replace(/\{ (UP, DOWN) \}/, '{\n$1\n}'));
    expect(picture.problem).to.equal(undefined);
    expect(textsIn(picture.svg).join(' ')).to.include('Floating').and.include('The model');
  });

  it('includes no file, calls no host, and has no link, script or loop', async () => {
    const file = join(tempFolder({ 'other.puml': 'class Secret' }), 'other.puml');
    const asked = [];
    const server = createServer((request, response) => (asked.push(request.url), response.end()));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const address = `http://127.0.0.1:${server.address().port}`;
    const { svg } = await drawPlantUml(
      uml(`!include ${file}
        /' a comment '/ !includeurl ${address}/a
        !theme x from ${address}
        !while 1
        class Frog [[javascript:alert(1)]] {
          <img:${address}/b.png>
          %load_json("${address}/c") %getenv("PATH")
          <script>alert(1)</script>
        }
        !endwhile`),
    ).finally(() => server.close());
    expect(textsIn(svg).join(' ')).to.include('Frog').and.include('%getenv("PATH")');
    expect(svg).not.to.match(/Secret|<(a|image|script)\b|javascript/);
    expect(asked).to.deep.equal([]);
  });

  it('gives up at its time limit, names a mistake, and then draws the next', async () => {
    expect((await drawPlantUml(uml('A --> B'), 0)).problem).to.include('took too long');
    expect((await drawPlantUml(uml('class {{ ]['))).problem).to.include('refused a line');
    expect(textsIn((await drawPlantUml(uml('A --> B'))).svg)).to.include('B');
  });
});
