import type { Model } from '../model.ts';
import { detailDiagrams } from './detail.ts';
import { headingFor, type Diagram, type StateDiagram } from './diagram.ts';
import { overview } from './overview.ts';
import { patternDiagrams } from './patterns.ts';

const MAX_NAME_LENGTH = 80;

/** The diagrams that a model gets, in the order to read them. Their names are safe as file names. */
export function planDiagrams(model: Model): Diagram[] {
  const diagrams = [
    overview(model),
    ...patternDiagrams(model),
    ...stateDiagrams(model),
    ...detailDiagrams(model),
  ];
  const taken = new Set<string>();
  return diagrams.map((diagram) => {
    const word =
      diagram.name
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-')
        .slice(0, MAX_NAME_LENGTH) ?? '';
    let name = word;
    for (let count = 2; taken.has(name); count++) name = `${word}-${count}`;
    taken.add(name);
    return { ...diagram, name };
  });
}

function stateDiagrams({ machines }: Model): StateDiagram[] {
  return machines.map((machine) => ({
    ...headingFor(machine, machines, 'states', 'States'),
    caption: 'Each arrow is a change of state, with the [condition] or the method() that makes it.',
    machine,
  }));
}
