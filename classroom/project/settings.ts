import { readFileSync } from 'node:fs';
import { toolPath } from './paths.ts';

/** One of the tool's own JSON files, such as its package.json or tsconfig.json. */
export function toolSettings<Value = Record<string, unknown>>(file: string): Value {
  return JSON.parse(readFileSync(toolPath(file), 'utf8'));
}

/** The bytes of a JSON file that a person may read and edit. */
export function settingsFile(settings: object): Uint8Array {
  return Buffer.from(`${JSON.stringify(settings, undefined, 2)}\n`);
}
