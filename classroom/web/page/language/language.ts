import ts from 'typescript-js';
import { SCRIPT } from '../../../grader/submissions/files.ts';
import { errorsToShow, GAME_OPTIONS, inOurWords } from '../../../project/game-types.ts';

/** What a game is checked against: the language's own types, p5's, and the tool's settings. */
export interface TypeFiles {
  readonly compilerOptions: object;
  /** By paths under 'types/'. */
  readonly texts: Readonly<Record<string, string>>;
}

/** Its path is as in a handout, such as 'labs/noverlap/src/index.ts'. */
export interface Span {
  readonly path: string;
  readonly from: number;
  readonly to: number;
}

export interface Edit extends Span {
  readonly insert: string;
}

export interface Problem extends Span {
  readonly message: string;
}

export interface Suggestion {
  readonly label: string;
  readonly kind: string;
  /** TypeScript's order. The lowest is the likeliest. */
  readonly rank: number;
  /** Where it would be imported from. */
  readonly source?: string;
  readonly data?: ts.CompletionEntryData;
}

export interface Description {
  readonly code: string;
  readonly words: string;
}

const OWN_CODE = /^labs\/[^/]+\/src\//;

const FORMAT = { ...ts.getDefaultFormatCodeSettings('\n'), indentSize: 2, tabSize: 2 };
const PREFERENCES: ts.UserPreferences = {
  quotePreference: 'single',
  importModuleSpecifierEnding: 'js',
  includeCompletionsForModuleExports: true,
  providePrefixAndSuffixTextForRename: true,
  // A game reaches the framework through its index alone.
  autoImportFileExcludePatterns: ['/framework/*/*', '/types'],
};

/** TypeScript's own knowledge of a lab's files, as an editor asks for it. */
export class Language {
  readonly #files = new Map<string, { text: string; version: number }>();
  readonly #service: ts.LanguageService;
  #version = 0;
  /** A file that no game imports, such as a rubric's, is read once it is asked about. */
  #visitor?: string;

  constructor({ compilerOptions, texts }: TypeFiles) {
    this.update(new Map(Object.entries(texts)));
    const paths = { '#framework': ['/framework/index.ts'], p5: ['/types/p5/index.d.ts'] };
    const settings = { ...compilerOptions, ...GAME_OPTIONS, paths };
    const { options } = ts.convertCompilerOptionsFromJson(settings, '/');
    const fileOf = (name: string): { text: string; version: number } | undefined =>
      this.#files.get(name.slice(1));
    this.#service = ts.createLanguageService({
      getCompilationSettings: () => options,
      getProjectVersion: () => String(this.#version),
      getScriptFileNames: () =>
        [
          'types/game-globals.d.ts',
          'framework/index.ts',
          ...this.#ownCode(),
          ...(this.#visitor ? [this.#visitor] : []),
        ].map(named),
      getScriptVersion: (name) => String(fileOf(name)?.version),
      getScriptSnapshot: (name) => {
        const file = fileOf(name);
        return file && ts.ScriptSnapshot.fromString(file.text);
      },
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => '/types/lib.es2023.d.ts',
      useCaseSensitiveFileNames: () => true,
      fileExists: (name) => fileOf(name) !== undefined,
      readFile: (name) => fileOf(name)?.text,
    });
  }

  /** With `undefined`, a file is gone. */
  update(texts: ReadonlyMap<string, string | undefined>): void {
    this.#version++;
    for (const [path, text] of texts) {
      if (text === undefined) this.#files.delete(path);
      else this.#files.set(path, { text, version: this.#version });
    }
  }

  textOf(path: string): string | undefined {
    return this.#files.get(path)?.text;
  }

  /** All of the student's, as `arcade check` words them. */
  errors(): string[] {
    return errorsToShow(
      this.#ownCode().flatMap((path) => this.#diagnose(path).map(({ line }) => line)),
    );
  }

  problemsIn(path: string): Problem[] {
    const found = this.#ownCode().includes(path) ? this.#diagnose(path) : [];
    if (errorsToShow(found.map(({ line }) => line)).length === 0) return [];
    return found.map(({ line, ...span }) => ({
      ...span,
      message: inOurWords(line).replace(/^.*?:\d+: /, ''),
    }));
  }

  suggestionsAt(path: string, at: number): Suggestion[] {
    const found = this.#service.getCompletionsAtPosition(
      this.#visit(path),
      at,
      PREFERENCES,
      FORMAT,
    );
    return (found?.entries ?? []).map(({ name, kind, sortText, source, data }) => ({
      label: name,
      kind,
      rank: Number.parseInt(sortText.replace(/^z/, '9')),
      source,
      data,
    }));
  }

  /** What a suggestion is, and the import that it needs. */
  detailsOf(
    path: string,
    at: number,
    { label, source, data }: Suggestion,
  ): Description & { edits: Edit[] } {
    const found = this.#service.getCompletionEntryDetails(
      this.#visit(path),
      at,
      label,
      FORMAT,
      source,
      PREFERENCES,
      data,
    );
    return { ...described(found), edits: editsOf(found?.codeActions?.[0]?.changes ?? []) };
  }

  descriptionAt(path: string, at: number): (Description & Span) | undefined {
    const found = this.#service.getQuickInfoAtPosition(this.#visit(path), at);
    return found && { ...described(found), ...spanOf(named(path), found.textSpan) };
  }

  definitionAt(path: string, at: number): Span | undefined {
    const [found] = this.#service.getDefinitionAtPosition(this.#visit(path), at) ?? [];
    return found && spanOf(found.fileName, found.textSpan);
  }

  /** No edits, where there is no name. */
  renameAt(path: string, at: number, name: string): Edit[] {
    const places = this.#service.findRenameLocations(
      this.#visit(path),
      at,
      false,
      false,
      PREFERENCES,
    );
    return (places ?? []).map(({ fileName, textSpan, prefixText = '', suffixText = '' }) => ({
      ...spanOf(fileName, textSpan),
      insert: prefixText + name + suffixText,
    }));
  }

  /** What keeps the imports right when a file moves. Ask before it does. */
  moveFile(from: string, to: string): Edit[] {
    return editsOf(
      this.#service.getEditsForFileRename(named(from), named(to), FORMAT, PREFERENCES),
    );
  }

  #ownCode(): string[] {
    return [...this.#files.keys()]
      .filter((path) => OWN_CODE.test(path) && SCRIPT.test(path))
      .sort();
  }

  #visit(path: string): string {
    if (!this.#service.getProgram()?.getSourceFile(named(path))) {
      this.#visitor = path;
      this.#version++;
    }
    return named(path);
  }

  /** As with `tsc`, a file that can't be parsed has only those errors. */
  #diagnose(path: string): (Span & { line: string })[] {
    const syntax = this.#service.getSyntacticDiagnostics(named(path));
    const found = syntax.length > 0 ? syntax : this.#service.getSemanticDiagnostics(named(path));
    return found.map(({ file, start = 0, length = 0, messageText }) => {
      const line = (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1;
      const message = ts.flattenDiagnosticMessageText(messageText, '\n');
      return { ...spanOf(named(path), { start, length }), line: `${path}:${line}: ${message}` };
    });
  }
}

function named(path: string): string {
  return `/${path}`;
}

function spanOf(name: string, { start, length }: ts.TextSpan): Span {
  return { path: name.slice(1), from: start, to: start + length };
}

function editsOf(changes: readonly ts.FileTextChanges[]): Edit[] {
  return changes.flatMap(({ fileName, textChanges }) =>
    textChanges.map(({ span, newText }) => ({ ...spanOf(fileName, span), insert: newText })),
  );
}

function described(found?: Pick<ts.QuickInfo, 'displayParts' | 'documentation'>): Description {
  return {
    code: ts.displayPartsToString(found?.displayParts),
    words: ts.displayPartsToString(found?.documentation),
  };
}
