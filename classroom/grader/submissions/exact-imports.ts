import { givenCode, lineage, type Lab } from '../../project/lab-value.ts';
import {
  importsAmong,
  nodesIn,
  parseCode,
  spanOf,
  withEdits,
  type Edit,
} from '../../project/syntax.ts';
import { pathFrom, SCRIPT } from './files.ts';
import { fileFinder } from './imported-file.ts';

/** A submission's code as a compiler must see it: each import spells out the file that the grader gives it. */
export function withExactImports(
  lab: Lab,
  texts: ReadonlyMap<string, string>,
): Map<string, string> {
  const given = lineage(lab).flatMap((each) => [...givenCode(each).keys()]);
  const find = fileFinder(given, texts.keys());
  const editsOf = (path: string, text: string): Edit[] =>
    importsAmong(nodesIn(parseCode(text, path))).flatMap((source): Edit[] => {
      const found = source.value.startsWith('.') && find(pathFrom(path, source.value));
      const top = '../'.repeat(path.split('/').length - 1);
      return found ? [[...spanOf(source), JSON.stringify(top + found)]] : [];
    });
  return new Map(
    [...texts].map(([path, text]) => [
      path,
      SCRIPT.test(path) ? withEdits(text, editsOf(path, text)) : text,
    ]),
  );
}
