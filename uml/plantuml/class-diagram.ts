import { groupBy } from '../graph.ts';
import {
  CREATES,
  pathOf,
  type Mark,
  type Member,
  type ModelType,
  type Relation,
} from '../model.ts';
import { INK, legend, OWN_FILL, plantUmlDocument, type Direction } from './document.ts';
import { escape, shorten } from './escape.ts';

/** A model will do, or any part of one. */
export interface ClassView {
  readonly types: readonly ModelType[];
  readonly relations: readonly Relation[];
}

const MARKS: Record<Mark, { ink: string; fill: string }> = {
  added: { ink: '#0B6B2B', fill: '#D3F5DA' },
  changed: { ink: '#8A4B00', fill: '#FFDFB0' },
  removed: { ink: '#B3261E', fill: '#FFDCDC' },
};
const VISIBILITY = { public: '+', protected: '#', private: '-' };
const MAX_TYPE_LENGTH = 64;
const MAX_LINE_LENGTH = 56;

export function classDiagram(view: ClassView, direction: Direction = 'top to bottom'): string {
  const { types, relations } = view;
  const namesakes = groupBy(types, ({ name, library }) => `${library} ${name}`);

  return plantUmlDocument(direction, [
    `skinparam ClassBackgroundColor ${OWN_FILL}`,
    `skinparam ClassBorderColor ${INK}`,
    'skinparam ClassFontStyle bold',
    'skinparam ClassAttributeFontSize 13',
    'skinparam ClassAttributeIconSize 0',
    `skinparam nodesep ${direction === 'top to bottom' ? 18 : 30}`,
    `skinparam ranksep ${direction === 'top to bottom' ? 44 : 32}`,
    'hide circle',
    'hide empty members',
    '',
    ...types.flatMap((type) => {
      const isAmbiguous = (namesakes.get(`${type.library} ${type.name}`)?.length ?? 0) > 1;
      return box(type, isAmbiguous, type.mark ? MARKS[type.mark].fill : tintOf(type.library));
    }),
    '',
    ...relations.map(arrow),
    ...legend(types.length === 0 ? ['No classes, interfaces or types were found.'] : []),
  ]);
}

/** A library has the same tint in every diagram. */
function tintOf(library: string | undefined): string | undefined {
  if (library === 'framework') return '#DCEBFF';
  return library && (library === 'given' ? '#E3F4E4' : '#EFE3FA');
}

function box(type: ModelType, isAmbiguous: boolean, fill: string | undefined): string[] {
  const { id, name, kind, typeParameters, members, library } = type;
  // Colour alone must not tell where a type comes from, so the box says it too.
  const origin = isAmbiguous ? pathOf(type) : library;
  const remarks = [...(origin ? [`from ${origin}`] : []), ...(type.otherSupertypes ?? [])].map(
    (remark) => `\\n<size:11><plain>${escape(shorten(remark, MAX_TYPE_LENGTH))}</plain></size>`,
  );
  const title = escape(name) + remarks.join('');
  const stereotypes = [
    type.mark,
    kind === 'abstract class' ? 'abstract' : kind !== 'class' && kind,
    ...type.roles.map((role) => role.name),
  ].filter(Boolean);
  const head = [
    kind === 'type' || kind === 'folder' ? 'class' : kind,
    (title === id ? id : `"${unlikeGeneric(title)}" as ${id}`) +
      (typeParameters.length > 0 ? `<${typeParameters.map(escape).join(', ')}>` : ''),
    ...(stereotypes.length > 0 ? [`<<${stereotypes.join(', ')}>>`] : []),
    ...(fill ? [fill] : []),
  ].join(' ');
  return members.length > 0 ? [`${head} {`, ...members.map((m) => `  ${row(m)}`), '}'] : [head];
}

/** PlantUML would take a tag at the end of a name for the type parameters. */
function unlikeGeneric(title: string): string {
  return title.replace(/>$/, '> ');
}

function row(member: Member): string {
  const { kind, modifiers, mark } = member;
  const lines = signature(member).map(escape);
  const prefix = [
    ...modifiers.filter((word) => word !== 'readonly').map((word) => `{${word}} `),
    // PlantUML would take a bracket for the sign of a method, and an opening quote for a comment.
    (kind === 'field' || kind === 'value') && /^'|[()]/.test(lines.join()) ? '{field} ' : '',
    kind === 'value' ? '' : VISIBILITY[member.visibility],
  ].join('');
  const suffix = modifiers.includes('readonly') ? ' {readOnly}' : '';
  if (!mark) return prefix + lines.join('\\n    ') + suffix;
  const styled = (line: string): string =>
    `<color:${MARKS[mark].ink}>${mark === 'removed' ? `<s>${line}</s>` : line}</color>`;
  return `${prefix}${lines.map(styled).join('\\n    ')}${suffix} <b>«${mark}»</b>`;
}

/** Its parameters run on to further lines where they would make the box too wide. */
function signature({ kind, name, parameters, type }: Member): string[] {
  const result = type ? `: ${shorten(type, MAX_TYPE_LENGTH)}` : '';
  if (kind === 'field' || kind === 'value') return [shorten(name, MAX_TYPE_LENGTH) + result];
  const start = `${kind === 'get' || kind === 'set' ? `${kind} ` : ''}${name}(`;
  const given = (parameters ?? []).map((parameter) => shorten(parameter, MAX_TYPE_LENGTH));
  const words = given.map((text, index) => (index < given.length - 1 ? `${text},` : text));
  const lines = [start + (words.shift() ?? '')];
  for (const word of words) {
    const last = lines.pop() ?? '';
    lines.push(
      ...(last.length + word.length < MAX_LINE_LENGTH ? [`${last} ${word}`] : [last, word]),
    );
  }
  return lines.with(-1, `${lines.at(-1)})${result}`);
}

function arrow({ kind, from, to, label, multiplicity, mark }: Relation): string {
  const style = mark ? `[${MARKS[mark].ink}]` : '';
  const line = {
    extends: `${to} <|-${style}- ${from}`,
    implements: `${to} <|.${style}. ${from}`,
    association: `${from} -${style}-> ${multiplicity ? `"${multiplicity}" ` : ''}${to}`,
    dependency: `${from} .${style}.> ${to}`,
  }[kind];
  const isCreation = kind === 'dependency' && label === CREATES;
  const words = [
    label && (isCreation ? `<<${label}>>` : escape(shorten(label, MAX_LINE_LENGTH))),
    mark && `<<${mark}>>`,
  ].filter(Boolean);
  return words.length > 0 ? `${line} : ${words.join(' ')}` : line;
}
