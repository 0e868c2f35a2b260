import { Hierarchy } from '../hierarchy.ts';
import { isClass, type Member, type Model, type ModelType, type Relation } from '../model.ts';
import type { ClassView } from '../plantuml/class-diagram.ts';
import type { Agreement, Finding } from './agreement.ts';
import { compareArrows } from './compare-arrows.ts';
import type { Box, DrawnDiagram } from './drawn-diagram.ts';
import { filledTypeParameters } from './filled-type-parameters.ts';
import { renamedTypes, typeNamedBy } from './match-boxes.ts';
import { keyOf, memberNamesIn } from './names.ts';

export interface CompareOptions {
  /** The part of the code that the drawing is meant to show, if not all. */
  readonly wanted?: ClassView;
  /** The keys of types that may be drawn though the code doesn't declare them, such as a library's. */
  readonly borrowed?: ReadonlySet<string>;
}

/** Compares some diagrams, taken as parts of one drawing, with the code. */
export function compareDrawing(
  diagrams: readonly DrawnDiagram[],
  model: Model,
  { wanted = model, borrowed }: CompareOptions = {},
): Agreement {
  const drawing = merged(diagrams, model);
  const filled = filledTypeParameters(model);
  const relations = [...model.relations, ...filled];
  const renamed = renamedTypes(drawing, { ...model, relations });
  const idOf = (id: string): string => renamed.get(id)?.id ?? id;
  const types = new Map(model.types.map((type) => [type.id, type]));
  const boxes = new Map(drawing.boxes.map((box) => [idOf(box.id), box]));
  const isOwn = (id: string): boolean => types.has(id) && !types.get(id)?.library;
  const unbuilt = new Map(
    [...boxes].filter(([id, { name }]) => !types.has(id) && !borrowed?.has(keyOf(name))),
  );

  const arrows = drawing.arrows.map((each) => {
    const [from, to] = [idOf(each.from), idOf(each.to)];
    const key = keyOf(boxes.get(to)?.name ?? '');
    // `implements FroggerGame` may be an alias for the library's `Game`.
    const aliased = model.relations.find(
      (link) => link.from === from && link.alias && keyOf(link.alias) === key,
    );
    return { ...each, from, to: aliased?.to ?? to };
  });
  // The arrows and members of a class that is missing are no further news.
  const judged = arrows.filter(({ from, to }) => !unbuilt.has(from) && !unbuilt.has(to));
  const isDrawn = (one: string, other: string): boolean =>
    arrows.some(({ from, to }) => [from, to].includes(one) && [from, to].includes(other));
  const isUnknown = (id: string): boolean => !types.has(id);
  /** `Game --> StateMachine --> Phase` says that the game holds a phase. */
  const isDrawnByWayOfAnother = ({ kind, from, to }: Relation): boolean =>
    kind === 'association' &&
    filled.some(
      (link) =>
        link.owner === from && link.to === to && isDrawn(from, link.from) && isDrawn(link.from, to),
    );
  const findings: Finding[] = [
    ...[...unbuilt.values()].map(({ name }): Finding => ({
      verdict: 'not built',
      about: 'class',
      text: name,
    })),
    ...[...boxes].flatMap(([id, box]) => {
      const type = types.get(id);
      if (!type || type.library) return [];
      return [compareBox(box, type), ...compareMembers(box, type, model, wanted)];
    }),
    ...wanted.types
      .filter(({ id, kind }) => isOwn(id) && kind !== 'type' && !boxes.has(id))
      .map(({ id, name }): Finding => ({
        verdict: 'not drawn',
        about: 'class',
        text: name,
        type: id,
      })),
    ...compareArrows(
      // The model knows nothing of how a type that the code never uses is related to its like.
      judged.filter(({ from, to }) => isOwn(from) || isOwn(to) || ![from, to].some(isUnknown)),
      [...relations, ...model.types.flatMap(otherInheritance)],
      wanted.relations
        .filter(
          ({ kind, from, to }) =>
            kind !== 'dependency' && isOwn(from) && boxes.has(from) && boxes.has(to),
        )
        .filter((link) => !isDrawnByWayOfAnother(link)),
      (id) => (types.get(id) ?? boxes.get(id))?.name ?? id,
    ),
  ];
  const waiting = [...unbuilt.values()].flatMap(({ rows }) => rows.flatMap(memberNamesIn));
  const planned = findings.filter(({ verdict }) => verdict !== 'not drawn');
  return {
    findings,
    built: planned.filter(({ verdict }) => verdict === 'agrees' || verdict === 'renamed').length,
    planned: planned.length + waiting.length + arrows.length - judged.length,
  };
}

/** One box for each class, with the id of the type that it names if there is one. */
function merged(diagrams: readonly DrawnDiagram[], model: Model): DrawnDiagram {
  const boxes = new Map<string, Box>();
  const arrows = diagrams.flatMap((diagram) => {
    const ids = new Map<string, string>();
    for (const box of diagram.boxes) {
      const id = typeNamedBy(box, model)?.id ?? outsiderId(box.name);
      const { kind = box.kind, rows = [] } = boxes.get(id) ?? {};
      boxes.set(id, { ...box, id, kind, rows: [...rows, ...box.rows] });
      ids.set(box.id, id);
    }
    const idOf = (id: string): string => ids.get(id) ?? id;
    return diagram.arrows.map((each) => ({ ...each, from: idOf(each.from), to: idOf(each.to) }));
  });
  return { boxes: [...boxes.values()], arrows, skipped: [] };
}

/** The id of what the model has no type for. No type's id has a space. */
function outsiderId(name: string): string {
  return `drawn ${keyOf(name)}`;
}

function otherInheritance({ id, otherSupertypes = [] }: ModelType): Relation[] {
  return otherSupertypes.map((text) => ({
    kind: text.startsWith('extends') ? 'extends' : 'implements',
    from: id,
    to: outsiderId(text.replace(/^\w+ /, '')),
  }));
}

function compareBox({ name, kind }: Box, type: ModelType): Finding {
  const about = { about: 'class', type: type.id } as const;
  if (keyOf(name) !== keyOf(type.name)) {
    return { ...about, verdict: 'renamed', text: `${name} is built as ${type.name}` };
  }
  // People leave "abstract" out, and UML has no box for a type alias.
  const fits = [undefined, type.kind].includes(kind) || (kind === 'class' && isClass(type));
  if (fits || type.kind === 'type') return { ...about, verdict: 'agrees', text: type.name };
  const text = `Drawn: ${kind} ${name}. Built: ${type.kind} ${type.name}.`;
  return { ...about, verdict: 'wrong kind', text };
}

/** A box owes no members if it lists none, and no private ones if it lists none of those. */
function compareMembers(box: Box, type: ModelType, model: Model, wanted: ClassView): Finding[] {
  if (type.kind === 'type') return [];
  const byKey = (names: readonly string[]): Map<string, string> =>
    new Map(names.map((name) => [keyOf(name), name]));
  const namesOf = (members: readonly Member[]): Map<string, string> =>
    byKey(members.flatMap(({ name }) => memberNamesIn(name)));
  const lineage = new Hierarchy(model.relations).withAncestors([type.id]);
  const built = namesOf(model.types.flatMap(({ id, members }) => (lineage.has(id) ? members : [])));
  const drawn = byKey(box.rows.flatMap(memberNamesIn));
  if (!built.has(keyOf(box.name))) drawn.delete(keyOf(box.name));
  drawn.delete('constructor');

  const hidden = namesOf(type.members.filter(({ visibility }) => visibility === 'private'));
  const listsPrivate = [...hidden.keys()].some((key) => drawn.has(key));
  // A field that holds another class is an arrow's business.
  const asArrows = model.relations.flatMap(({ kind, from, label }) =>
    kind === 'association' && from === type.id ? label : [],
  );
  const owed = wanted.types
    .flatMap(({ id, members }) => (id === type.id && drawn.size > 0 ? members : []))
    .filter(({ kind, name }) => kind !== 'constructor' && !asArrows.includes(name.replace('?', '')))
    .filter(({ visibility }) => listsPrivate || visibility !== 'private');
  const finding = (verdict: Finding['verdict'], name: string): Finding => ({
    verdict,
    about: 'member',
    text: `${type.name}.${name}`,
  });
  return [
    ...[...drawn].map(([key, name]) => finding(built.has(key) ? 'agrees' : 'not built', name)),
    ...[...namesOf(owed)].flatMap(([key, name]) =>
      drawn.has(key) ? [] : finding('not drawn', name),
    ),
  ];
}
