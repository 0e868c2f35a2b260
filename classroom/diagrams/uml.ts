import type { Model } from '../../uml/model.ts';
import { classDiagram } from '../../uml/plantuml/class-diagram.ts';
import { readModel } from '../../uml/read/read-model.ts';
import { UserError } from '../project/user-error.ts';
import type { RedrawOptions } from './redraw.ts';
import { findTargets } from './targets.ts';

export interface UmlOptions extends RedrawOptions {
  readonly stdout?: boolean;
}

const MAX_NOTES = 10;

export async function uml(name: string | undefined, options: UmlOptions): Promise<void> {
  if (name === undefined && (options.stdout || options.out !== undefined)) {
    throw new UserError(
      `${options.stdout ? '--stdout' : '--out'} needs the name of one lab or folder.`,
    );
  }
  for (const target of await findTargets(name)) {
    if (options.stdout) {
      const model = readModel(target.project);
      reportGaps(model);
      process.stdout.write(classDiagram(model));
    } else {
      reportGaps(await (await import('./redraw.ts')).redraw(target, name, options));
    }
  }
}

function reportGaps({ skipped, machines }: Model): void {
  const unresolved = machines.flatMap((machine) => machine.unresolved);
  const notes = [
    ...skipped,
    ...unresolved.map((line) => `${line} is not drawn: its type is no one state.`),
  ];
  for (const note of notes.slice(0, MAX_NOTES)) console.error(note);
  if (notes.length > MAX_NOTES) {
    console.error(`There are ${notes.length - MAX_NOTES} more like these.`);
  }
}
