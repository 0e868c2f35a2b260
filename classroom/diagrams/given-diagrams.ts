import type { Model } from '../../uml/model.ts';
import type { Project } from '../../uml/project.ts';
import { readModel } from '../../uml/read/read-model.ts';
import type { ClassDiagram } from '../../uml/views/diagram.ts';
import { planDiagrams } from '../../uml/views/plan-diagrams.ts';

/** The patterns in a lab's `given/`. It is read by itself, so it never shows as a student's work. */
export function givenDiagrams(given: Project): { model: Model; diagrams: ClassDiagram[] } {
  const model = withOwnIds(readModel(given));
  const diagrams = planDiagrams(model)
    .filter((diagram) => 'view' in diagram)
    .filter(({ name }) => /^state-pattern|-pattern$/.test(name))
    .map((each) => ({ ...each, name: `given-${each.name}`, title: `Given code: ${each.title}` }));
  return { model, diagrams };
}

/** The viewer finds a box's source by its id, and a student's class may have a given one's name. */
function withOwnIds({ types, relations, machines, skipped }: Model): Model {
  const own = (id: string): string => `given_${id}`;
  return {
    types: types.map((type) => ({ ...type, id: own(type.id) })),
    relations: relations.map((link) => ({ ...link, from: own(link.from), to: own(link.to) })),
    machines: machines.map((machine) => ({
      ...machine,
      states: machine.states.map(({ types: [first, ...more] }) => ({
        types: [own(first), ...more.map(own)],
      })),
    })),
    skipped,
  };
}
