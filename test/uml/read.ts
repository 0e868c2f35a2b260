import { join } from 'node:path';
import { WITH_FRAMEWORK } from '../../classroom/project/framework-project.ts';
import { sourceFilesIn } from '../../uml/project.ts';
import { readModel } from '../../uml/read/read-model.ts';
import { ROOT, tempFolder } from '../support/arcade.ts';

export const FIXTURES = join(ROOT, 'test/fixtures/uml');

/** The model of a folder, or of some files by their names. */
export function modelOf(source) {
  const folder = typeof source === 'string' ? source : tempFolder(source);
  return readModel({ ...WITH_FRAMEWORK, folder, files: sourceFilesIn(folder) });
}

export function typeNamed(model, name) {
  return model.types.find((type) => type.name === name);
}

export function memberOf(model, type, name) {
  return typeNamed(model, type).members.find((member) => member.name === name);
}

/** The arrows that leave a type, each like 'association * Cell grid'. */
export function arrowsFrom({ types, relations }, name) {
  const nameOf = (id) => types.find((type) => type.id === id).name;
  return relations
    .filter(({ from }) => nameOf(from) === name)
    .map(({ kind, multiplicity, to, label }) =>
      [kind, multiplicity, nameOf(to), label].filter(Boolean).join(' '),
    );
}

/** Each run of text in an SVG. */
export function textsIn(svg) {
  const characters = { amp: '&', lt: '<', gt: '>', quot: '"' };
  return [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) =>
    text.replaceAll(/&(\w+);/g, (_, name) => characters[name]).trimEnd(),
  );
}
