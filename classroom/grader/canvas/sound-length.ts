// How long a sound file plays, from its headers. The libraries for this can't answer at once, as
// `useAssets` must.

/** In thousands of bits a second, for MPEG 1 and for its later versions. */
const MP3_BIT_RATES = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];
const MP3_SAMPLE_RATES = [44_100, 48_000, 32_000];
const OPUS_SAMPLE_RATE = 48_000;

/** In milliseconds. It goes by what the file holds, and not by its name. */
export function soundLengthOf(bytes: Uint8Array): number | undefined {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const seconds = readerOf(file)(file);
    return seconds > 0 && seconds < Infinity ? 1000 * seconds : undefined;
  } catch (error) {
    // It ends in the middle of a header.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function readerOf(file: DataView): (file: DataView) => number {
  if (has(file, 0, 'RIFF')) return wavSeconds;
  if (has(file, 0, 'OggS')) return oggSeconds;
  return has(file, 4, 'ftyp') ? m4aSeconds : mp3Seconds;
}

function has(file: DataView, at: number, text: string): boolean {
  return text.split('').every((letter, n) => file.getUint8(at + n) === letter.charCodeAt(0));
}

function wavSeconds(file: DataView): number {
  let bytesPerSecond = 0;
  for (let at = 12; ;) {
    const size = file.getUint32(at + 4, true);
    if (has(file, at, 'fmt ')) bytesPerSecond = file.getUint32(at + 16, true);
    if (has(file, at, 'data')) return Math.min(size, file.byteLength - at - 8) / bytesPerSecond;
    at += 8 + size + (size % 2);
  }
}

/** The last page says how many samples there have been. */
function oggSeconds(file: DataView): number {
  const header = 27 + file.getUint8(26);
  let last = file.byteLength - 27;
  while (!has(file, last, 'OggS')) last--;
  const samples = Number(file.getBigInt64(last + 6, true));
  if (has(file, header, 'OpusHead')) return samples / OPUS_SAMPLE_RATE;
  return has(file, header + 1, 'vorbis') ? samples / file.getUint32(header + 12, true) : 0;
}

function m4aSeconds(file: DataView): number {
  let at = 0;
  while (!has(file, at + 4, 'mvhd')) {
    const size = file.getUint32(at);
    const whole = size === 1 ? Number(file.getBigUint64(at + 8)) : size;
    at += has(file, at + 4, 'moov') ? 8 : Math.max(8, whole);
  }
  return file.getUint8(at + 8) === 0
    ? file.getUint32(at + 24) / file.getUint32(at + 20)
    : Number(file.getBigUint64(at + 32)) / file.getUint32(at + 28);
}

/** Adds up the frames, since each may have a bit rate of its own. */
function mp3Seconds(file: DataView): number {
  let at = 0;
  while (has(file, at, 'ID3')) {
    at += 10 + [6, 7, 8, 9].reduce((size, n) => size * 128 + file.getUint8(at + n), 0);
  }
  while (file.getUint8(at) === 0) at++;
  let seconds = 0;
  while (at + 4 <= file.byteLength) {
    const header = file.getUint32(at);
    const isLayer3 = header >>> 21 === 0x7ff && ((header >> 17) & 3) === 1;
    // MPEG 2 has half the sample rates of MPEG 1, and MPEG 2.5 a quarter.
    const divisor = [4, 0, 2, 1][(header >> 19) & 3];
    const kilobits = MP3_BIT_RATES[divisor === 1 ? 0 : 1]?.[(header >> 12) & 15];
    const sampleRate = MP3_SAMPLE_RATES[(header >> 10) & 3];
    if (!isLayer3 || !divisor || !kilobits || !sampleRate) break;
    const frameSeconds = ((divisor === 1 ? 1152 : 576) * divisor) / sampleRate;
    seconds += frameSeconds;
    at += Math.floor(125 * kilobits * frameSeconds + 1e-9) + ((header >> 9) & 1);
  }
  return seconds;
}
