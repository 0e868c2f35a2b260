/**
 * A submission's files, by paths such as 'noverlap/src/index.ts': the lab's id, then the path in
 * its folder. The student's own copy of a lab that it builds on is there under that lab's id.
 */
export type Files = ReadonlyMap<string, Uint8Array>;

// The kinds of file, by their path in a lab's folder.
export const CODE = /\.(ts|js|json)$/i;
export const README = /^read[-_ ]?me(\.(md|markdown|txt))*$/i;
export const DIAGRAM = /\.(puml|svg|png|pdf|drawio)$/i;
