/**
 * A submission's files, by paths such as 'noverlap/src/index.ts': the lab's id, then the path in
 * its folder. The student's own copy of a lab that it builds on is there under that lab's id.
 */
export type Files = ReadonlyMap<string, Uint8Array>;
