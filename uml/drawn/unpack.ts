import { Inflate } from 'fflate';
import { UnreadableDiagram } from './drawn-diagram.ts';

const MAX_UNPACKED_MB = 5;
const PIECE_BYTES = 1024;

/** How much more may be unpacked. Several files can share it. */
export class UnpackingRoom {
  private bytes = MAX_UNPACKED_MB * 1024 * 1024;

  /** It goes a little at a time, and so stops soon after the room is used up. */
  unpack(packed: Uint8Array): string {
    const decoder = new TextDecoder();
    let text = '';
    const stream = new Inflate((bytes) => {
      if ((this.bytes -= bytes.length) < 0) {
        throw new UnreadableDiagram(`is more than ${MAX_UNPACKED_MB} MB when unpacked`);
      }
      text += decoder.decode(bytes, { stream: true });
    });
    for (let at = 0; at < packed.length; at += PIECE_BYTES) {
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
    return text;
  }
}
