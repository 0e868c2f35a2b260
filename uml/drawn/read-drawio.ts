import { groupBy } from '../graph.ts';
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
import { headingOf, type Heading } from './heading.ts';
import { linesOf, readMarkup, type Tag } from './markup.ts';
import { UnpackingRoom } from './unpack.ts';

/** A shape or a line of draw.io. */
interface Cell {
  readonly id: string;
  readonly attributes: Tag['attributes'];
  /** A setting with no value, like `swimlane`, is there with ''. */
  readonly style: ReadonlyMap<string, string>;
  readonly lines: readonly string[];
  readonly place: Tag['attributes'];
  /** Where a line's loose ends lie. */
  readonly points: readonly Tag['attributes'][];
}

const MAX_CELLS = 10_000;
/** A line that was let go this near a box is meant to end there. */
const NEAR_PX = 12;

const NO_CLASS = /^(text|edgeLabel|line|group|image|ellipse|rhombus|note|folder|uml[A-Z]|callout)/;

/** Reads every page of a .drawio file, compressed or not. */
export function readDrawio(xml: string, room = new UnpackingRoom()): DrawnDiagram {
  const { tags } = readMarkup(xml, 'xml');
  if (!tags.some(({ name }) => name === 'mxfile' || name === 'mxGraphModel')) {
    throw new UnreadableDiagram('is not a file of draw.io');
  }
  const cells = cellsIn([...tags, ...unpacked(tags, room)]);
  const byId = new Map(cells.map((cell) => [cell.id, cell]));
  const children = groupBy(cells, ({ attributes }) => attributes.parent);
  const parentOf = (cell?: Cell): Cell | undefined => byId.get(cell?.attributes.parent ?? '');

  const boxes = new Map<Cell | undefined, Box>();
  const written: Arrow[] = [];
  const skipped: string[] = [];
  for (const cell of cells.filter(isShape)) {
    const inside = children.get(cell.id) ?? [];
    const isPackage = !cell.style.has('childLayout') && inside.some(isShape);
    if (isPackage || parentOf(cell)?.style.has('childLayout')) continue;
    const lines = linesIn(cell, inside);
    const heading = headingOf(lines);
    if (heading) {
      expectWithin(MAX_BOXES, boxes.set(cell, boxOf(cell, heading)).size, 'classes');
      written.push(...heading.supertypes.map((supertype) => ({ ...supertype, from: cell.id })));
    } else if (lines[0]) {
      skipped.push(`the box "${shorten(lines[0], 50)}" begins with no class's name`);
    }
  }
  expectWithin(MAX_ROWS, [...boxes.values()].flatMap(({ rows }) => rows).length, 'members');

  const edges = cells.filter(({ attributes }) => attributes.edge === '1');
  expectWithin(MAX_ARROWS, edges.length + written.length, 'arrows');
  const shapes = cells.filter((cell) => boxes.has(cell));
  const arrows = edges.flatMap((edge): Arrow[] => {
    const ends = ['source', 'target'].map((end) => {
      const point = edge.points.find(({ as }) => as === `${end}Point`);
      return (
        byId.get(edge.attributes[end] ?? '') ?? shapes.find((cell) => isNear(cell, edge, point))
      );
    });
    const [one, other] = ends.map((end) => boxes.get(end) ?? boxes.get(parentOf(end)));
    if (one && other) {
      const heads = [headOf(edge, 'start'), headOf(edge, 'end')] as const;
      return arrowsOf([one.id, other.id], heads, edge.style.get('dashed') === '1');
    }
    const box = one ?? other;
    if (box && !ends.every(Boolean)) skipped.push(`a line at ${box.name} joins no other class`);
    return [];
  });
  const [shown] = cells.flatMap(({ lines, style }) => (style.has('image') ? 'a picture' : lines));
  if (boxes.size === 0 && shown) {
    throw new UnreadableDiagram(`has no box with a class's name, but "${shorten(shown, 50)}"`);
  }
  // A supertype that is only written needs a box too.
  const named = [...new Set(written.map(({ to }) => to))]
    .filter((name) => ![...boxes.values()].some((box) => box.name === name))
    .map((name): Box => ({ id: name, name, rows: [] }));
  const all = [...boxes.values(), ...named];
  const idOf = (name: string): string => all.find((box) => box.name === name)?.id ?? name;
  const inherited = written.map((arrow) => ({ ...arrow, to: idOf(arrow.to) }));
  return { boxes: all, arrows: [...arrows, ...inherited], skipped };
}

/** The elements of the compressed pages. */
function unpacked(tags: readonly Tag[], room: UnpackingRoom): Tag[] {
  const pages = tags.filter(({ name, text }) => name === 'diagram' && text.trim());
  return pages.flatMap(({ text }) => {
    try {
      const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      return readMarkup(decodeURIComponent(room.unpack(packed)), 'xml').tags;
    } catch (error) {
      if (error instanceof UnreadableDiagram) throw error;
      throw new UnreadableDiagram('has a compressed page that is damaged');
    }
  });
}

function cellsIn(tags: readonly Tag[]): Cell[] {
  const children = groupBy(tags, ({ parent }) => parent);
  const models = tags.filter(({ name }) => name === 'root');
  const pages = new Map<Tag | undefined, number>(models.map((root, page) => [root, page]));
  const cells = tags.filter(({ name }) => name === 'mxCell');
  expectWithin(MAX_CELLS, cells.length, 'shapes');
  return cells.map((tag) => {
    // A cell with a link or with data lies in an element that has its id and label.
    const outer = pages.has(tag.parent) ? tag : (tag.parent ?? tag);
    const attributes = { ...outer.attributes, ...tag.attributes };
    for (const name of ['id', 'parent', 'source', 'target']) {
      attributes[name] &&= `${pages.get(outer.parent)} ${attributes[name]}`;
    }
    const settings = (attributes.style ?? '').split(';').map((setting) => setting.split('='));
    const style = new Map(settings.map(([name = '', value = '']) => [name, value]));
    const label = attributes.label ?? attributes.value ?? '';
    const geometry = children.get(tag)?.find(({ name }) => name === 'mxGeometry');
    const points = (geometry && children.get(geometry)) ?? [];
    return {
      id: attributes.id ?? '',
      attributes,
      style,
      lines: style.get('html') === '1' ? readMarkup(label, 'html').lines : linesOf(label),
      place: geometry?.attributes ?? {},
      points: points.map((point) => point.attributes),
    };
  });
}

function isShape({ attributes, style }: Cell): boolean {
  const names = [style.keys().next().value ?? '', style.get('shape') ?? ''];
  // draw.io's "Class 3" to "Class 5" are text with a border.
  const isFramed = names[0] === 'text' && (style.get('strokeColor') ?? 'none') !== 'none';
  return attributes.vertex === '1' && (isFramed || !names.some((name) => NO_CLASS.test(name)));
}

function linesIn(cell: Cell, inside: readonly Cell[]): string[] {
  return [cell, ...inside].flatMap(({ lines }) =>
    lines.map((line) => line.slice(0, MAX_TEXT_LENGTH)),
  );
}

function boxOf({ id, style }: Cell, { name, marks, rows }: Heading): Box {
  const isItalic = Number(style.get('fontStyle')) & 2;
  return { id, name, kind: kindIn(`${marks} ${isItalic ? 'abstract' : ''}`), rows: [...rows] };
}

function isNear({ attributes, place }: Cell, edge: Cell, point?: Tag['attributes']): boolean {
  const isWithin = (axis: string, size: string): boolean => {
    const offset = Number(point?.[axis] ?? 0) - Number(place[axis] ?? 0);
    return offset >= -NEAR_PX && offset <= Number(place[size]) + NEAR_PX;
  };
  const isComparable = point !== undefined && attributes.parent === edge.attributes.parent;
  return isComparable && isWithin('x', 'width') && isWithin('y', 'height');
}

function headOf({ style }: Cell, end: 'start' | 'end'): Head {
  const shape = style.get(`${end}Arrow`) ?? (end === 'end' ? 'classic' : 'none');
  if (shape.startsWith('diamond')) return 'diamond';
  if (shape.startsWith('block') && style.get(`${end}Fill`) === '0') return 'triangle';
  return /^(classic|open|block)/.test(shape) ? 'arrow' : undefined;
}
