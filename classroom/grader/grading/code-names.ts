// What a lab's code names, found without the compiler, which is too slow to start for each student.
import { host } from '#host';
import { keyOf, wordsIn } from '../../../uml/drawn/names.ts';
import { nameOfModule } from '../../../uml/module-name.ts';
import { givenCode, lineage, type Lab } from '../../project/lab-value.ts';
import { textOf } from '../../project/text.ts';
import { SCRIPT, type Files } from '../submissions/files.ts';

export interface CodeNames {
  /** The keys of the types that the student declares. */
  readonly own: ReadonlySet<string>;
  /** How many of those in this lab's own folder are classes. */
  readonly classCount: number;
  /** The keys of the framework's types, the given ones, and any other that the code mentions. */
  readonly borrowed: ReadonlySet<string>;
  /** The text between quotes. */
  readonly strings: readonly string[];
}

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|'((?:\\.|[^'\\\n]){0,999})'?|"((?:\\.|[^"\\\n]){0,999})"?|`([^`]*)`?/g;
const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]{0,99}`;
const DECLARATION = new RegExp(
  String.raw`\b(?:class|interface|enum) (?!extends\b|implements\b)(${NAME})|\btype (${NAME}) ?[=<]|\b(?:const|let|var) (${NAME}) ?= ?class\b|\bdefault (?:abstract )?class\b(?= ?[{<]| extends\b| implements\b)`,
  'gu',
);

let frameworkNames: readonly string[] | undefined;

export function codeNames(lab: Lab, files: Files): CodeNames {
  const scripts = scriptsIn(files);
  const declared = scripts.flatMap(declarationsIn);
  const own = new Set(declared.map(({ key }) => key));
  frameworkNames ??= keysIn(host.tool.frameworkFiles());
  const others = [
    ...frameworkNames,
    ...lineage(lab).flatMap((each) => keysIn(givenCode(each))),
    ...scripts.flatMap(({ code }) => [...new Set(wordsIn(code))].filter(isCapitalised).map(keyOf)),
  ];
  return {
    own,
    classCount: declared.filter(({ path, isClass }) => isClass && path.startsWith(`${lab.id}/`))
      .length,
    borrowed: new Set(others.filter((key) => !own.has(key))),
    strings: scripts.flatMap(({ strings }) => strings),
  };
}

export function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

interface Script {
  readonly path: string;
  /** Without comments and strings. */
  readonly code: string;
  readonly strings: readonly string[];
}

function scriptsIn(files: Files): Script[] {
  return [...files]
    .filter(([path]) => SCRIPT.test(path))
    .map(([path, bytes]) => {
      const strings: string[] = [];
      const code = textOf(bytes).replaceAll(COMMENT_OR_STRING, (_, single, double, template) => {
        strings.push(single ?? double ?? template ?? '');
        return ' ';
      });
      return { path, code: code.replaceAll(/\s+/g, ' '), strings };
    });
}

/** A default export with no name goes by its file's, as in the diagrams. */
function declarationsIn({ path, code }: Script): { path: string; key: string; isClass: boolean }[] {
  return [...code.matchAll(DECLARATION)].map(([whole, named, alias, assigned]) => ({
    path,
    key: keyOf(named ?? alias ?? assigned ?? nameOfModule(path)),
    isClass: /\bclass\b/.test(whole),
  }));
}

function keysIn(files: Files): string[] {
  return scriptsIn(files)
    .flatMap(declarationsIn)
    .map(({ key }) => key);
}
