import { win32 } from 'node:path';
import { projectPath, toolPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';

interface Machine {
  readonly tool: string;
  readonly project: string;
  readonly platform: string;
  readonly arch: string;
}

/** Call it before Parcel is imported, which would die with an error that names no cause. */
export function expectParcelToRun(machine: Partial<Machine> = {}): void {
  const { tool = toolPath(), project = projectPath() } = machine;
  const { platform = process.platform, arch = process.arch } = machine;
  // Parcel reads its own folder as a URL, and a page's as a pattern.
  for (const [folder, signs] of [
    [tool, /[#%?*]/],
    [project, /[?*]/],
  ] as const) {
    const [sign] = signs.exec(folder) ?? [];
    if (sign) {
      throw new UserError(
        `Parcel can't work under a folder with "${sign}" in its name. Remove that sign from ${folder}`,
      );
    }
  }
  if (platform !== 'win32') return;
  if (arch === 'arm64') {
    throw new UserError(
      'Parcel has no build for Windows on Arm. Install the x64 version of Node, which runs there too, delete node_modules, and try again.',
    );
  }
  if (win32.isAbsolute(win32.relative(project, tool))) {
    throw new UserError(
      `Parcel can't work across two drives. Install the tool in ${project}, or move that folder to the drive of ${tool}`,
    );
  }
}
