import { draw } from '../../uml/draw.ts';
import type { Model } from '../../uml/model.ts';
import { readModel } from '../../uml/read/read-model.ts';
import { stampOf } from '../../uml/stamp.ts';
import { planDiagrams } from '../../uml/views/plan-diagrams.ts';
import { asksForGivenDiagrams, withDiagrams } from '../project/readme.ts';
import { givenDiagrams } from './given-diagrams.ts';
import type { LabProject } from './lab-parts.ts';

export interface DrawnProject {
  readonly model: Model;
  /** Those of all its diagrams. */
  readonly names: readonly string[];
  /** The text of each file for diagrams/, by its name. */
  readonly texts: ReadonlyMap<string, string>;
  /** With its blocks showing these diagrams. */
  readonly readme: string;
}

/** It touches no disk. `version` is the tool's. */
export async function drawProject(
  project: LabProject,
  readme: string,
  version: string,
): Promise<DrawnProject> {
  const model = readModel(project);
  const own = planDiagrams(model);
  const given =
    project.given && asksForGivenDiagrams(readme) ? givenDiagrams(project.given).diagrams : [];
  const diagrams = [...own, ...given];
  const texts = new Map<string, string>();
  for (const diagram of diagrams) {
    const { plantUml, svg } = await draw(diagram, model);
    const stamp = stampOf(diagram.name);
    texts.set(
      `${diagram.name}.puml`,
      plantUml.replace('\n', `\n' ${stamp}\n${releaseLine(version)}`),
    );
    texts.set(`${diagram.name}.svg`, svg.replace('>', `>\n<!-- ${stamp} -->\n`));
  }
  const names = diagrams.map(({ name }) => name);
  return { model, names, texts, readme: withDiagrams(readme, own, given) };
}

/** Each release draws a little differently. */
export function releaseLine(version: string): string {
  return `' Drawn by release ${version.replace(/\.\d+$/, '')}.\n`;
}

/** Whether a file of diagrams/ was generated under this name, and so may be written over. */
export function bearsItsStamp(fileName: string, text: string): boolean {
  const name = /^([^/]*)\.(puml|svg)$/.exec(fileName)?.[1];
  return name !== undefined && text.includes(stampOf(name));
}
