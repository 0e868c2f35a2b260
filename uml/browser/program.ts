// Stands in for read/program.ts, on the TypeScript that is written in JavaScript.
import ts from 'typescript-js';
import type { Project } from '../project.ts';
import { STRICTNESS } from '../read/strictness.ts';
import type { SourceError } from '../read/program.ts';
import { batchable, Checker } from './checker.ts';

/** Where a project's `texts` have TypeScript's own lib.*.d.ts. */
export const LIB_FOLDER = '/typescript';

/** Most files are the same at each reading, and TypeScript's own are large. */
const parsed = new Map<string, ts.SourceFile>();

export function withProgram<Result>(
  { files, imports = {}, texts = new Map() }: Project,
  read: (program: object, api: object) => Result,
): Result {
  const options: ts.CompilerOptions = {
    ...STRICTNESS,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    jsx: ts.JsxEmit.Preserve,
    // A union is then written in the order that TypeScript 7 gives it.
    stableTypeOrdering: true,
    paths: Object.fromEntries(Object.entries(imports).map(([name, file]) => [name, [file]])),
  };
  const program = ts.createProgram(files.toSorted(), options, hostOf(texts));
  const checker = new Checker(program.getTypeChecker());
  return read(
    {
      getProject: () => ({ checker }),
      getSourceFileNames: () => program.getSourceFiles().map(({ fileName }) => fileName),
      getSourceFile: batchable((name: string) => withModifierFlags(program.getSourceFile(name))),
      getSyntacticDiagnostics: (names: readonly string[]) =>
        names
          .flatMap((name) => program.getSyntacticDiagnostics(program.getSourceFile(name)))
          .map((diagnostic) => ({ ...diagnostic, fileName: diagnostic.file.fileName })),
    },
    { batch: (...questions: Generator[]) => questions.map((question) => question.next().value) },
  );
}

export function sourceError({ file, start, messageText }: ts.DiagnosticWithLocation): SourceError {
  const { line, character } = file.getLineAndCharacterOfPosition(start);
  const message = ts.flattenDiagnosticMessageText(messageText, '\n');
  return { file: file.fileName, line: line + 1, column: character + 1, message };
}

function hostOf(texts: ReadonlyMap<string, string>): ts.CompilerHost {
  return {
    getSourceFile(name, version) {
      const text = texts.get(name);
      if (text === undefined) return undefined;
      if (parsed.get(name)?.text !== text) {
        parsed.set(name, ts.createSourceFile(name, text, version, true));
      }
      return parsed.get(name);
    },
    fileExists: (name) => texts.has(name),
    readFile: (name) => texts.get(name),
    writeFile() {},
    getDefaultLibFileName: () => `${LIB_FOLDER}/lib.d.ts`,
    getCurrentDirectory: () => '/',
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
  };
}

/** TypeScript 7 has these on each node. */
function withModifierFlags(file: ts.SourceFile | undefined): ts.SourceFile | undefined {
  const visit = (node: ts.Node): void => {
    if (ts.canHaveModifiers(node) && node.modifiers) {
      Object.assign(node, { modifierFlags: ts.getCombinedModifierFlags(node as ts.Declaration) });
    }
    node.forEachChild(visit);
  };
  if (file) visit(file);
  return file;
}
