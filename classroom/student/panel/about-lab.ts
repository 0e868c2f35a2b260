import { RECORDING } from '../../project/assignment.ts';
import type { Lab } from '../../project/lab-value.ts';
import type { PanelState } from './panel-data.ts';

/** `read` gives the text of a file in the lab's folder, or nothing if there is none. */
export function aboutLab(
  { id, submission, designFirst, lesson, penalties }: Lab,
  read: (name: string) => string,
): PanelState['lab'] {
  return {
    id,
    zip: `${submission}.zip`,
    isDesignFirst: designFirst === true,
    isLesson: lesson,
    penalties,
    assignment: read('ASSIGNMENT.md').replaceAll('\r\n', '\n'),
    hasRecording: read(RECORDING) !== '',
    contract: read('contract.ts'),
  };
}
