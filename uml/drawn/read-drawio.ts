import { Inflate } from 'fflate';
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
import { linesOf, readMarkup, type Tag } from './markup.ts';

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

const MAX_UNPACKED_MB = 5;
const MAX_CELLS = 10_000;
/** A line that was let go this near a box is meant to end there. */
const NEAR_PX = 12;

const STEREOTYPE =
  /<<[^<>]*>>|«[^«»]*»|\{abstract\}|^(abstract class|abstract|class|interface|enum) /gi;
/** A name, and not a sentence. */
const CLASS_NAME = /^[\p{L}_$][\p{L}\p{N}_$.]*( \p{Lu}[\p{L}\p{N}]*){0,3}( ?<.*>)?$/u;
const NO_CLASS = /^(text|edgeLabel|line|group|image|ellipse|rhombus|note|folder|uml[A-Z]|callout)/;

/** How much more may be unpacked. Several files can share it. */
export class UnpackingRoom {
  bytes = MAX_UNPACKED_MB * 1024 * 1024;
}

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
  for (const cell of cells.filter(isShape)) {
    const inside = children.get(cell.id) ?? [];
    const isPackage = !cell.style.has('childLayout') && inside.some(isShape);
    const box = !isPackage && !parentOf(cell)?.style.has('childLayout') && boxOf(cell, inside);
    if (box) expectWithin(MAX_BOXES, boxes.set(cell, box).size, 'classes');
  }
  expectWithin(MAX_ROWS, [...boxes.values()].flatMap(({ rows }) => rows).length, 'members');

  const edges = cells.filter(({ attributes }) => attributes.edge === '1');
  expectWithin(MAX_ARROWS, edges.length, 'arrows');
  const skipped: string[] = [];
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
  return { boxes: [...boxes.values()], arrows, skipped };
}

/** It is unpacked a little at a time, and so stops soon after the room is used up. */
function inflated(base64: string, room: UnpackingRoom): string {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const decoder = new TextDecoder();
  let text = '';
  const stream = new Inflate((bytes) => {
    if ((room.bytes -= bytes.length) < 0) throw new RangeError('There is no room left.');
    text += decoder.decode(bytes, { stream: true });
  });
  for (let at = 0; at < packed.length; at += 1024) {
    stream.push(packed.subarray(at, at + 1024), at + 1024 >= packed.length);
  }
  return text;
}

/** The elements of the compressed pages. */
function unpacked(tags: readonly Tag[], room: UnpackingRoom): Tag[] {
  const pages = tags.filter(({ name, text }) => name === 'diagram' && text.trim());
  return pages.flatMap(({ text }) => {
    let xml: string;
    try {
      xml = decodeURIComponent(inflated(text, room));
    } catch {
      throw new UnreadableDiagram(
        room.bytes < 0
          ? `is more than ${MAX_UNPACKED_MB} MB when unpacked`
          : 'has a compressed page that is damaged',
      );
    }
    return readMarkup(xml, 'xml').tags;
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

function boxOf({ id, lines, style }: Cell, inside: readonly Cell[]): Box | undefined {
  const all = [...lines, ...inside.flatMap((cell) => cell.lines)].map((line) =>
    line.slice(0, MAX_TEXT_LENGTH),
  );
  const nameIn = (line = ''): string => line.replaceAll(STEREOTYPE, '').trim();
  const at = all.findIndex((line) => nameIn(line));
  const name = nameIn(all[at]);
  if (!CLASS_NAME.test(name)) return undefined;
  const marks = all.slice(0, at + 1).flatMap((line) => line.match(STEREOTYPE) ?? []);
  const isItalic = Number(style.get('fontStyle')) & 2;
  const kind = kindIn(`${marks.join()} ${isItalic ? 'abstract' : ''}`);
  return { id, name, kind, rows: all.slice(at + 1) };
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
