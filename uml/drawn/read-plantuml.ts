// PlantUML's engine takes a second to start, and a class is graded in less for each student. So
// this reads the statements of a class diagram itself, and lists any line that it doesn't know.
import { shorten } from '../plantuml/escape.ts';
import {
  arrowsOf,
  expectWithin,
  kindIn,
  MAX_ARROWS,
  MAX_BOXES,
  MAX_ROWS,
  MAX_TEXT_LENGTH,
  UnreadableDiagram,
  type Arrow,
  type Box,
  type DrawnDiagram,
  type Head,
} from './drawn-diagram.ts';
import { headingOf, supertypesIn } from './heading.ts';
import { blocksIn, type Line } from './plantuml-lines.ts';

const WORD = String.raw`[\p{L}\p{N}_$]+(?![\p{L}\p{N}_$])`;
const NAME = String.raw`(?:"[^"]+"|\.?${WORD}(?:(?:\.|::)${WORD}){0,9})`;
const LABEL = String.raw`(?: ?"[^"]*")?(?: ?\[[^\]]*\])?`;
const HEAD = String.raw`[*#+^]|[ox](?![\p{L}\p{N}_])`;
const pattern = (source: string): RegExp => new RegExp(`^${source}$`, 'iu');

const BOX = pattern(
  String.raw`[-+#~]?(?<keyword>(?:abstract|static) class|abstract|class|interface|enum|entity|struct|record|dataclass|exception|protocol|annotation|metaclass|circle|\(\)) ` +
    String.raw`(?<name>${NAME})(?<generics> ?<[^<>]+>(?= as ))?(?: as (?<alias>${NAME}))?(?<rest>(?: ?[<{#[$]| (?:extends|implements) ).*)?`,
);
const ARROW = pattern(
  String.raw`(?<one>${NAME})(?:<[^<>|.-]+>)?${LABEL} ?(?<atOne><\||<|\}o?|\|[|o]|[*#+^ox])?` +
    String.raw`(?<line>[-.=]{1,40}(?:\[[^\]]*\])?(?:(?:left|right|up|down|le?|ri?|u|do?)(?=[-.=[]))?(?:\[[^\]]*\])?(?:(?<![-.=])[-.=]+)?)` +
    String.raw`(?<atOther>\|>|>|o?\{|[|o]\||\|\{|${HEAD})?${LABEL} ?(?<other>${NAME})(?:<[^<>]+>)?(?: ?#[^ ]+)?(?: ?<<[^>]*>>)?(?: ?:.*)?`,
);
const MEMBER = pattern(String.raw`(?<name>${NAME}) ?:(?!:) ?(?<row>.*)`);
const GROUP = /^(package|namespace|together|rectangle|folder|frame|node|cloud|database)\b/i;
const SETTING =
  /^(skinparam|skin|hide|show|remove|restore|scale|set|title|caption|(left |right |center )?(header|footer)|mainframe|newpage|page|allow_?mixing|url|sprite|left to right|top to bottom)\b/i;
/** The first and last lines of what holds no classes. */
const ASIDES = [
  [/^note (?=[a-z#<])(?!o?<?\|?[-.])([^:]|::)*$/i, /^end ?note$/i],
  [/^legend( (top|bottom|left|right|center))*$/i, /^end ?legend$/i],
  [/^((left |right |center )?(header|footer)|title)$/i, /^end ?(header|footer|title)$/i],
  [/^<style>(?!.*<\/style>)/i, /<\/style>/i],
  [/^(skinparam|sprite|json|map|object)\b.*\{$/i, /^\}$/],
] as const;
const OTHER_DIAGRAMS = {
  'a state diagram': /^state [\p{L}"]|\[\*\] ?-|> ?\[\*\]/iu,
  'a sequence diagram': /^(participant|activate|autonumber|boundary|control|alt|loop)( ["\w]|$)/i,
  'a use case diagram': /^(usecase|actor) ["(:\w]/i,
  'an activity diagram': /^(start|stop|:.*;)$/i,
};

export function readPlantUml(source: string): DrawnDiagram {
  const { blocks, directives } = blocksIn(source);
  const reader = new PlantUmlReader();
  const others = blocks.flatMap((lines) => reader.read(lines) ?? []);
  const diagram = reader.finish();
  if (diagram.boxes.length === 0 && others[0]) {
    throw new UnreadableDiagram(`is ${others[0]}, and no class diagram`);
  }
  const unfollowed = directives.map((line) => `${quote(line)} is not followed`);
  return { ...diagram, skipped: [...unfollowed, ...diagram.skipped] };
}

class PlantUmlReader {
  private readonly boxes = new Map<string, Box>();
  /** A class may be named before it is declared, so the ends are looked up last. */
  private readonly arrows: (Arrow & { scope: string })[] = [];
  private readonly notes = new Set<string>();
  private readonly skipped: string[] = [];
  private readonly packages: string[] = [];
  private rowCount = 0;

  /** Reads one diagram, or else says what other kind it is. */
  read(lines: readonly Line[]): string | undefined {
    const statements = statementsIn(lines);
    if (!statements.some(({ text }) => BOX.test(text) || /<\||\|>|[*o]--|--[*o] /.test(text))) {
      const other = Object.entries(OTHER_DIAGRAMS).find(([, sign]) =>
        statements.some(({ text }) => sign.test(text)),
      );
      if (other) return other[0];
    }
    this.packages.length = 0;
    for (const statement of statements) {
      if (!this.take(statement)) this.skipped.push(`${quote(statement)} is not understood`);
      expectWithin(MAX_ARROWS, this.arrows.length, 'arrows');
    }
    return undefined;
  }

  finish(): DrawnDiagram {
    const arrows = this.arrows.flatMap(({ scope, from, to, ...arrow }) => {
      const [one, other] = [from, to].map((name) => this.boxNamed(name, scope));
      return one && other ? { ...arrow, from: one.id, to: other.id } : [];
    });
    return { boxes: [...this.boxes.values()], arrows, skipped: this.skipped };
  }

  private get scope(): string {
    return this.packages.join('').slice(-MAX_TEXT_LENGTH);
  }

  private take({ text, body }: Statement): boolean {
    const box = BOX.exec(text)?.groups;
    const arrow = ARROW.exec(text)?.groups;
    const member = MEMBER.exec(text)?.groups;
    if (box) this.declare(box, body);
    else if (member && (this.boxes.has(member.name ?? '') || !SETTING.test(text))) {
      this.addRows(this.boxNamed(member.name ?? ''), [member.row ?? '']);
    } else if (arrow) this.link(arrow);
    else if (/^(note|diamond|<>|json|map|object) /i.test(text)) {
      this.notes.add(/(\S+?)(?: #\S+)?(?: ?\{)?$/.exec(text.slice(-MAX_TEXT_LENGTH))?.[1] ?? '');
    } else if (GROUP.test(text)) {
      const name = /^(?:package|namespace) "?([\w.]+)/i.exec(text)?.[1];
      if (text.endsWith('{')) this.packages.push(name ? `${name}.` : '');
    } else if (/^(\}|end ?(package|namespace))$/i.test(text)) this.packages.pop();
    else return SETTING.test(text) || /^(legend|<style>)/i.test(text);
    return true;
  }

  private declare(parts: Partial<Record<string, string>>, body: readonly string[]): void {
    const { keyword = '', name = '', alias = name, rest = '' } = parts;
    const [shown, handle] = alias.startsWith('"') ? [alias, name] : [name, alias];
    const [head = '', inline = ''] = rest.split(/\{(.*)\}$/);
    const stereotypes = head.match(/<<[^<>]*>>/g)?.join() ?? '';
    // An overview of a large project has a box for each folder.
    if (stereotypes === '<<folder>>') return void this.notes.add(handle);

    const lines = unquoted(shown).split('\\n').map(plainText);
    const heading = headingOf(lines);
    const id = this.scope + unquoted(handle);
    const origin = /^from (.+)/.exec(heading?.rows[0] ?? '')?.[1];
    const box = this.boxes.get(id) ?? this.add(id, heading?.name ?? lines[0] ?? '', origin);
    // Mermaid writes a stereotype among the members.
    const rows = [...inline.split(';'), ...body];
    const marks = [keyword, stereotypes, heading?.marks, ...rows.filter(isStereotype)].join();
    if (box.kind === undefined || box.kind === 'class') box.kind = kindIn(marks);
    this.addRows(box, rows);
    for (const supertype of [...supertypesIn(head), ...(heading?.supertypes ?? [])]) {
      this.arrows.push({ ...supertype, from: handle, scope: this.scope });
    }
  }

  private link(parts: Partial<Record<string, string>>): void {
    const { one = '', other = '', line = '', atOne, atOther } = parts;
    if (/hidden/i.test(line)) return;
    const isDashed = /\.|dashed|dotted/i.test(line);
    for (const arrow of arrowsOf([one, other], [headOf(atOne), headOf(atOther)], isDashed)) {
      this.arrows.push({ ...arrow, scope: this.scope });
    }
  }

  /** The nearest class of that name, or else a new one. A note is none. */
  private boxNamed(written: string, scope = this.scope): Box | undefined {
    const name = unquoted(written).replace(/^\./, '');
    if (this.notes.has(name)) return undefined;
    // `Pill::turn` is a member of Pill, unless `::` parts the names of packages.
    for (const each of new Set([name, name.replace(/::[^:]*$/, '')])) {
      const found =
        this.boxes.get(scope + each) ??
        this.boxes.get(each) ??
        [...this.boxes.values()].find(({ id, name }) => id.endsWith(`.${each}`) || name === each);
      if (found) return found;
    }
    return this.add(scope + name, plainText(name));
  }

  private add(id: string, name: string, origin?: string): Box {
    const box = { id, name: name.slice(0, MAX_TEXT_LENGTH), origin, rows: [] };
    this.boxes.set(id, box);
    expectWithin(MAX_BOXES, this.boxes.size, 'classes');
    return box;
  }

  private addRows(box: Box | undefined, rows: readonly string[]): void {
    const members = rows.filter(
      (row) => !/^ ?(--|\.\.|==|__( |_*$)|$)/.test(row) && !isStereotype(row),
    );
    expectWithin(MAX_ROWS, (this.rowCount += members.length), 'members');
    box?.rows.push(...members.map(plainText));
  }
}

interface Statement extends Line {
  /** The lines between a class's braces. */
  readonly body: string[];
}

function statementsIn(lines: readonly Line[]): Statement[] {
  const statements: Statement[] = [];
  let end: RegExp | undefined;
  for (const line of lines) {
    const { text } = line;
    const last = statements.at(-1);
    if (end?.test(text)) end = undefined;
    else if (end) last?.body.push(text);
    else if (text === '{' && last && BOX.test(last.text)) end = /^\}$/;
    else {
      statements.push({ ...line, body: [] });
      const hasBody = text.endsWith('{') && BOX.test(text);
      end = hasBody ? /^\}$/ : ASIDES.find(([start]) => start.test(text))?.[1];
    }
  }
  const open = end && statements.at(-1);
  if (open) throw new UnreadableDiagram(`never closes what ${quote(open)} opens`);
  return statements;
}

function isStereotype(row: string): boolean {
  return /^ ?<<[^<>]*>> ?$/.test(row);
}

function headOf(sign = ''): Head {
  if (['<|', '|>', '^'].includes(sign)) return 'triangle';
  if (sign === '*' || sign === 'o') return 'diamond';
  return sign === '<' || sign === '>' ? 'arrow' : undefined;
}

function unquoted(name: string): string {
  return name.replace(/^"(.*)"$/, '$1');
}

/** Text as PlantUML shows it. */
function plainText(text: string): string {
  return text
    .replaceAll(/<\/?(?:[bius]|plain|del|size|color|back|font)(?:[: ][^<>]*)?>|<[&$][^<>]*>/g, '')
    .replaceAll(/\*\*|""|~~|^\/\/|\/\/$/g, '')
    .replaceAll(/<U\+(0?[\da-f]{4,5})>/gi, (_, hex) => String.fromCodePoint(parseInt(hex, 16)))
    .trim();
}

function quote({ number, text }: Line): string {
  return `line ${number}, "${shorten(text, 50)}",`;
}
