import { ANYWHERE, START, type Machine, type Model } from '../model.ts';
import { INK, legend, OWN_FILL, plantUmlDocument } from './document.ts';
import { escape, shorten } from './escape.ts';

const MAX_LABELS = 3;
const MAX_NOTE_LENGTH = 80;
/** No type's id starts with an underscore. */
const ANY_STATE = '_any';

export function stateDiagram(machine: Machine, { types }: Model): string {
  const { states, transitions, unresolved } = machine;
  const nameOf = (id: string): string => escape(types.find((type) => type.id === id)?.name ?? id);
  const ends: Partial<Record<string, string>> = { [START]: '[*]', [ANYWHERE]: ANY_STATE };

  return plantUmlDocument('top to bottom', [
    `skinparam StateBackgroundColor ${OWN_FILL}`,
    `skinparam StateBorderColor ${INK}`,
    'skinparam StateFontSize 13',
    'skinparam nodesep 24',
    'skinparam ranksep 36',
    '',
    ...states.flatMap(({ types: ids, name }) => [
      `state "${ids.map((id) => `<b>${nameOf(id)}</b>`).join('\\n')}" as ${ids[0]}`,
      `${ids[0]} : ${name === undefined ? 'no literal name' : escape(`name: '${name}'`)}`,
    ]),
    ...(transitions.some(({ from }) => from === ANYWHERE)
      ? [
          `state "any state" as ${ANY_STATE} #FDFDFF;line.dashed`,
          `${ANY_STATE} : changed from outside`,
        ]
      : []),
    '',
    ...transitions.map(({ from, to, labels }) => {
      const shown = labels.length > MAX_LABELS ? [...labels.slice(0, MAX_LABELS - 1), '…'] : labels;
      const label = shown.length > 0 ? ` : ${shown.map(escape).join('\\n')}` : '';
      return `${ends[from] ?? from} --> ${to}${label}`;
    }),
    ...legend(
      unresolved.length === 0
        ? []
        : [
            "<b>Not drawn, since the types don't tell which state comes next</b>",
            ...unresolved.map((line) => `• ${escape(shorten(line, MAX_NOTE_LENGTH))}`),
          ],
    ),
  ]);
}
