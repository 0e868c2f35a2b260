// The files of a site that only the checker loads.
export const TOOL_FILE = 'tool.json';
/** The declarations that the diagrams' reader needs, by their paths. */
export const READER_FILE = 'reader.json';
/** Gzipped, since not every host compresses WebAssembly. One named .gz might be unpacked on its way. */
export const ESBUILD_FILE = 'esbuild.bin';

export interface ToolData {
  readonly version: string;
  readonly guest: string;
  readonly p5: string;
  /** By the lab's id. */
  readonly rubrics: Readonly<Record<string, string>>;
}
