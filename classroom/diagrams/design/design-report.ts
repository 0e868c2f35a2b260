import { toBase64 } from '@exodus/bytes/base64.js';
import { lookup } from 'mrmime';
import type { Agreement, Verdict } from '../../../uml/drawn/agreement.ts';
import { drawPlantUml, redraw, type Picture } from '../../../uml/drawn/draw-safely.ts';
import type { Mark, Model } from '../../../uml/model.ts';
import { classDiagram } from '../../../uml/plantuml/class-diagram.ts';
import { overview } from '../../../uml/views/overview.ts';
import { checkDiagram } from '../../grader/grading/diagram-check.ts';
import type { DiagramFile } from '../../grader/grading/submitted-diagrams.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab.ts';
import { compareDesign, type DesignComparison } from './compare-design.ts';

/** A student's diagram against their code. It travels as JSON. */
export interface DesignReport extends Omit<DesignComparison, 'diagrams'> {
  readonly isDesignFirst: boolean;
  /** What grading makes of the diagram. */
  readonly summary: string;
  readonly drawings: readonly Figure[];
  readonly code: Figure;
}

export interface Figure {
  readonly title: string;
  /** A `data:` address, for an <img>. */
  readonly image?: string;
  readonly note?: string;
}

const MAX_DRAWINGS = 4;
const MAX_IMAGE_BYTES = 10 * 1024 * 1024;
const MAX_NOTES = 20;

const MARKS: Partial<Record<Verdict, Mark>> = {
  'not drawn': 'added',
  renamed: 'changed',
  'wrong kind': 'changed',
};

/** It takes a few seconds, so ask only when someone wants to see it. */
export async function designReport(lab: Lab, files: Files, model: Model): Promise<DesignReport> {
  const { diagrams, agreement, notes } = compareDesign(lab, files, model);
  const generated = diagrams.filter(({ isGenerated }) => isGenerated);
  const first = generated.find(({ name }) => /overview/.test(name)) ?? generated[0];
  const shown = diagrams.filter((file) => !file.isGenerated || file === first);
  const all = [...shown.slice(MAX_DRAWINGS).map(({ name }) => `${name} is not shown.`), ...notes];
  const more = all.length > MAX_NOTES ? [`There are ${all.length - MAX_NOTES} more.`] : [];
  return {
    isDesignFirst: lab.designFirst === true,
    summary: checkDiagram(lab, files).summary,
    drawings: await Promise.all(shown.slice(0, MAX_DRAWINGS).map(figureOf)),
    code: await codeFigure(model, agreement),
    agreement,
    notes: [...all.slice(0, MAX_NOTES), ...more],
  };
}

async function figureOf({ name: title, bytes, source, drawing }: DiagramFile): Promise<Figure> {
  const type = lookup(title) ?? '';
  if (type.startsWith('image/') && bytes.length <= MAX_IMAGE_BYTES) {
    return { title, image: imageOf(type, bytes) };
  }
  const written = source?.format === 'PlantUML' ? await drawPlantUml(source.text) : undefined;
  if (written && ('svg' in written || !drawing?.boxes.length)) return figure(title, written);
  if (!drawing?.boxes.length) return { title, note: 'It can’t be shown here.' };
  const note = `${written?.problem ?? ''} This is what was read from it, laid out anew.`;
  return figure(title, await redraw(drawing), note.trim());
}

async function codeFigure(model: Model, agreement: Agreement | undefined): Promise<Figure> {
  const marks = new Map(agreement?.findings.map(({ type, verdict }) => [type, MARKS[verdict]]));
  const { view, showsMembers } = overview(model);
  const types = view.types.map((type) => ({
    ...type,
    members: showsMembers ? type.members : [],
    mark: marks.get(type.id),
  }));
  const key =
    ' An «added» class is not in the drawing, and a «changed» one has another name or kind.';
  const note = `Its classes and their main ties.${types.some(({ mark }) => mark) ? key : ''}`;
  return figure('The code', await drawPlantUml(classDiagram({ ...view, types })), note);
}

function figure(title: string, picture: Picture, note?: string): Figure {
  if ('problem' in picture) return { title, note: picture.problem };
  return { title, image: imageOf('image/svg+xml', new TextEncoder().encode(picture.svg)), note };
}

function imageOf(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${toBase64(bytes)}`;
}
