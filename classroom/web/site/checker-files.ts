import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { guestScript, p5Script, rubricScript } from '../../grader/node/scripts.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab.ts';
import { cachePath } from '../../project/paths.ts';
import { toolSettings } from '../../project/settings.ts';
import type { ProjectFiles } from '../../project/tool-files.ts';
import { messageOf, UserError } from '../../project/user-error.ts';
import { writeFiles } from '../../project/write-files.ts';
import { ESBUILD_FILE, READER_FILE, TOOL_FILE, type ToolData } from '../checker/tool-data.ts';
import { declarationsIn } from './type-files.ts';

const { resolve } = createRequire(import.meta.url);

/** What the checker loads besides its scripts. `given` is by paths in a handout. */
export async function checkerFiles(labs: readonly Lab[], given: Files): Promise<ProjectFiles> {
  const tool: ToolData = {
    version: toolSettings<{ version: string }>('package.json').version,
    guest: await guestScript(),
    p5: p5Script(),
    rubrics: await rubricsOf(labs, given),
  };
  const declarations = declarationsIn('/typescript', '/node_modules/@types/p5');
  const quickJs = resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  return new Map([
    [TOOL_FILE, Buffer.from(JSON.stringify(tool))],
    [READER_FILE, Buffer.from(JSON.stringify(Object.fromEntries(declarations)))],
    [ESBUILD_FILE, gzipSync(readFileSync(resolve('esbuild-wasm/esbuild.wasm')))],
    // QuickJS looks for this name beside its script.
    ['emscripten-module.wasm', readFileSync(quickJs)],
  ]);
}

/** They are built from a copy of what is handed out, so no import can bring in anything else. */
async function rubricsOf(labs: readonly Lab[], given: Files): Promise<ToolData['rubrics']> {
  mkdirSync(cachePath(), { recursive: true });
  const draft = mkdtempSync(cachePath('draft-rubrics-'));
  try {
    const inLabs = [...given].filter(([path]) => path.startsWith('labs/'));
    writeFiles(new Map(inLabs.map(([path, bytes]) => [join(draft, path), bytes])));
    const rubrics: Record<string, string> = {};
    for (const lab of labs) {
      rubrics[lab.id] = await rubricScript({ ...lab, folder: join(draft, 'labs', lab.id) }).catch(
        (error: unknown) => {
          throw new UserError(
            `The rubric of ${lab.id} can't be built from what students get. ${messageOf(error)}`,
          );
        },
      );
    }
    return rubrics;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
