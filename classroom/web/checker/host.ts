// The grader's host in a browser's worker. A site's scripts have it as '#host'.
import { toBase64url } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import * as esbuild from 'esbuild-wasm';
import { unzipSync } from 'fflate';
import { inspect } from 'node-inspect-extracted';
import type { Host } from '../../grader/grading/host.ts';
import { entriesOf, Unreadable } from '../../grader/submissions/entry.ts';
import { fetchPublished } from '../course.ts';
import type { Setup } from './messages.ts';
import { offscreenCanvas } from './offscreen-canvas.ts';
import { timedCalls } from './timed-calls.ts';
import { TOOL_FILE, type ToolData } from './tool-data.ts';

const [CR, LF] = [13, 10];

/** It is set before any job. */
export let setup: Setup;
let tool: ToolData | undefined;
let started: Promise<void> | undefined;

export function setUp(given: Setup): void {
  setup = given;
}

export async function loadTool(): Promise<ToolData> {
  return (tool ??= (await (await fetchPublished(TOOL_FILE)).json()) as ToolData);
}

/** A worker that only draws diagrams never pays for it. */
async function bundler(): Promise<typeof esbuild> {
  await (started ??= esbuild.initialize({ wasmModule: setup.esbuild, worker: false }));
  return esbuild;
}

export const host: Host = {
  esbuild: {
    build: async (options) => (await bundler()).build(options),
    transform: async (input, options) => (await bundler()).transform(input, options),
  },
  tool: {
    guestScript: async () => (await loadTool()).guest,
    // Only the guest script asks for it, so it has been loaded.
    p5Script: () => tool?.p5 ?? '',
    rubricScript: async ({ id }) => (await loadTool()).rubrics[id] ?? '',
    frameworkFiles: () =>
      new Map([...setup.course.given].filter(([path]) => path.startsWith('framework/'))),
  },
  canvas: offscreenCanvas,
  endsWithin: (seconds, work) => timedCalls.endsWithin(seconds, work),
  onSteps: (steps) => timedCalls.onSteps(steps),
  readTypes: async (lab, files) => (await import('./design.ts')).readTypes(lab, files),

  async openZip(bytes, name) {
    try {
      return entriesOf(Object.entries(unzipSync(bytes)));
    } catch {
      throw new Unreadable(`${name} is damaged, or is not a zip.`);
    }
  },

  fingerprint(data) {
    const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
    const plain = bytes.includes(CR)
      ? bytes.filter((byte, at) => byte !== CR || bytes[at + 1] !== LF)
      : bytes;
    return toBase64url(sha256(plain)).slice(0, 16);
  },

  inspect: (value) => inspect(value, { depth: 4, breakLength: 44, sorted: true }),
};
