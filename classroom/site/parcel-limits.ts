import { win32 } from 'node:path';
import { projectPath, toolPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';

const HERE = { tool: toolPath(), project: projectPath(), system: process.platform + process.arch };

/** Call it before Parcel is imported, which would die with an error that names no cause. */
export function expectParcelToRun({ tool, project, system } = HERE): void {
  // Parcel reads its own folder as a URL, and a page's as a pattern.
  const { 0: sign, input: folder } = /[#%?*]/.exec(tool) ?? /[?*]/.exec(project) ?? {};
  const isApart = system.startsWith('win32') && win32.isAbsolute(win32.relative(project, tool));
  const problem =
    (sign && `under a folder with "${sign}" in its name. Remove that sign from ${folder}`) ||
    (system === 'win32arm64' && 'on Windows on Arm. Install Node for x64, which runs there too.') ||
    (isApart && `across two drives. Install the tool in ${project}, or move that to its drive.`);
  if (problem) throw new UserError(`Parcel can't work ${problem}`);
}
