import type { Agreement } from '../../../uml/drawn/agreement.ts';
import { compareDrawing } from '../../../uml/drawn/compare-drawing.ts';
import type { Model } from '../../../uml/model.ts';
import type { ClassView } from '../../../uml/plantuml/class-diagram.ts';
import { stampIn } from '../../../uml/stamp.ts';
import { planDiagrams } from '../../../uml/views/plan-diagrams.ts';
import { codeNames } from '../../grader/grading/code-names.ts';
import { readDiagrams, type DiagramFile } from '../../grader/grading/submitted-diagrams.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab.ts';

export interface DesignComparison {
  /** The student's own diagrams, and the generated ones if they stand in for those. */
  readonly diagrams: readonly DiagramFile[];
  /** Missing unless a diagram's classes can be read. */
  readonly agreement?: Agreement;
  /** A line for each thing that the comparison leaves out. */
  readonly notes: readonly string[];
}

/** Compares a submission's diagrams with the model of its code. It draws nothing. */
export function compareDesign(lab: Lab, files: Files, model: Model): DesignComparison {
  const code = codeNames(lab, files);
  const all = readDiagrams(lab, files, code);
  const hasClasses = ({ drawing }: DiagramFile): boolean => Boolean(drawing?.boxes.length);
  const own = all.filter(({ isGenerated }) => !isGenerated);
  const standIns = lab.designFirst || own.some(hasClasses) ? [] : all.filter(isGeneratedClasses);
  const diagrams = [...own, ...standIns];
  const read = diagrams.filter(hasClasses);

  const drawings = read.flatMap(({ drawing }) => drawing ?? []);
  const options = { wanted: meantToShow(read, model), borrowed: code.borrowed };
  return {
    diagrams,
    agreement: read.length > 0 ? compareDrawing(drawings, model, options) : undefined,
    notes: [...diagrams.flatMap(notesOn), ...model.skipped],
  };
}

/** A lab's given code may have generated diagrams too, which are no part of the work. */
function isGeneratedClasses({ isGenerated, problem, name }: DiagramFile): boolean {
  return isGenerated === true && !problem && !/(^|\/)given-[^/]*$/.test(name);
}

/** An overview or a pattern's diagram leaves much out on purpose, and so owes only its own part. */
function meantToShow(diagrams: readonly DiagramFile[], model: Model): ClassView {
  const names = diagrams.map(({ source }) => stampIn(source?.text ?? ''));
  const views = planDiagrams(model).flatMap((diagram) =>
    'view' in diagram && names.includes(diagram.name) ? diagram.view : [],
  );
  if (views.length === 0 || names.some((name) => !name || name.startsWith('detail'))) return model;
  return {
    types: views.flatMap(({ types }) => types),
    relations: views.flatMap(({ relations }) => relations),
  };
}

function notesOn({ name, problem, drawing }: DiagramFile): string[] {
  if (problem) return [`${name} ${problem}.`];
  if (!drawing) {
    return [`${name} is not compared, since only PlantUML, Mermaid and draw.io can be.`];
  }
  if (drawing.boxes.length + drawing.skipped.length === 0) return [`${name} shows no class.`];
  return drawing.skipped.map((line) => `${name}: ${line}.`);
}
