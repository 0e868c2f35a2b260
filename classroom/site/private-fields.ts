import { parse, type Class } from 'acorn';
import { simple } from 'acorn-walk';
import { withAdditions } from '../grader/pages/loop-guard.ts';
import { PRIVATE_FIELDS } from './diagram-pages/live-objects.ts';

const KEY = `globalThis.Symbol.for('${PRIVATE_FIELDS}')`;

/** Only a class itself can read its `#private` fields, so each gets a getter for the panel. */
export function withPrivateFieldsShown(code: string): string {
  if (!code.includes('.#')) return code;
  const additions: [at: number, text: string][] = [];
  const show = ({ body }: Class): void => {
    const fields = body.body.flatMap((member) =>
      member.type === 'PropertyDefinition' &&
      !member.static &&
      member.key.type === 'PrivateIdentifier'
        ? [`'#${member.key.name}': this.#${member.key.name}`]
        : [],
    );
    if (fields.length === 0) return;
    additions.push([
      body.end - 1,
      `;get [${KEY}]() { return { ...super[${KEY}], ${fields.join()} }; }`,
    ]);
  };
  try {
    simple(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), { Class: show });
  } catch {
    return code;
  }
  return withAdditions(code, additions);
}
