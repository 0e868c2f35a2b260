import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  API,
  flattenDiagnosticMessage,
  JsxEmit,
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  type Diagnostic,
  type Program,
} from 'typescript/sync';
import type { Project } from '../project.ts';
import { STRICTNESS } from './strictness.ts';

export interface SourceError {
  /** An absolute path. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/**
 * `pathsBasePath` is private to TypeScript. If it goes, `paths` that a tsconfig.json inherits from
 * another folder resolve against the wrong one, and the arrows to those imports are skipped.
 */
interface PathOptions {
  readonly paths?: Record<string, string[]>;
  readonly baseUrl?: string;
  readonly pathsBasePath?: string;
}

/** Starts TypeScript on a project, for as long as `read` runs. Nothing in the project is run. */
export function withProgram<Result>(
  project: Project,
  read: (program: Program, api: API) => Result,
): Result {
  const api = new API({ cwd: project.folder });
  try {
    return read(
      api.createProgram(project.files.toSorted(), {
        ...STRICTNESS,
        target: ScriptTarget.ES2023,
        lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
        module: ModuleKind.Preserve,
        moduleResolution: ModuleResolutionKind.Bundler,
        jsx: JsxEmit.Preserve,
        paths: pathsOf(project, api),
      }),
      api,
    );
  } finally {
    api.close();
  }
}

export function sourceError(diagnostic: Diagnostic): SourceError {
  const { line = 0, character = 0 } = diagnostic.startPosition ?? {};
  return {
    file: resolve(diagnostic.fileName ?? ''),
    line: line + 1,
    column: character + 1,
    message: flattenDiagnosticMessage(diagnostic, '\n'),
  };
}

function pathsOf({ config, imports = {} }: Project, api: API): Record<string, string[]> {
  const paths: Record<string, string[]> = {};
  const configs = new Set(config ? [config] : []);
  for (const file of configs) {
    const { options, projectReferences = [] } = api.parseConfigFile(file);
    const { paths: given = {}, baseUrl, pathsBasePath }: PathOptions = options;
    const base = baseUrl ?? pathsBasePath ?? dirname(file);
    // TypeScript 7 has dropped `baseUrl`, which many projects still rely on.
    for (const [name, targets] of Object.entries(baseUrl ? { '*': ['*'], ...given } : given)) {
      (paths[name] ??= []).push(...targets.map((target) => resolve(base, target)));
    }
    for (const { path } of projectReferences) {
      const other = resolve(dirname(file), path, path.endsWith('.json') ? '' : 'tsconfig.json');
      if (existsSync(other)) configs.add(other);
    }
  }
  for (const [name, file] of Object.entries(imports)) paths[name] = [file];
  return paths;
}
