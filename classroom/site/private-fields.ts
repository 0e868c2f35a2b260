import {
  classesAmong,
  nodesIn,
  parseCode,
  spanOf,
  withEdits,
  type Edit,
} from '../project/syntax.ts';
import { PRIVATE_FIELDS } from './diagram-pages/live-objects.ts';

const KEY = `globalThis.Symbol.for('${PRIVATE_FIELDS}')`;

/** Only a class itself can read its `#private` fields, so each gets a getter for the panel. */
export function withPrivateFieldsShown(code: string): string {
  if (!code.includes('.#')) return code;
  const edits = classesAmong(nodesIn(parseCode(code))).flatMap(({ node: { body } }): Edit[] => {
    const fields = body.body.flatMap((member) =>
      member.type === 'ClassPrivateProperty' && !member.static
        ? [`'#${member.key.id.name}': this.#${member.key.id.name}`]
        : [],
    );
    const end = spanOf(body)[1] - 1;
    const getter = `;get [${KEY}]() { return { ...super[${KEY}], ${fields.join()} }; }`;
    return fields.length > 0 ? [[end, end, getter]] : [];
  });
  return withEdits(code, edits);
}
