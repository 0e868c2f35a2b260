// What the grader can't follow, and the words in which both it and the page say so.

const TIMER = 'Use a Timer, or count the time that tick(ms) is given.';
const PAGE = 'A game has no page: use handle(input), draw(g) and controls().';
const EVENTS = 'Every key and click comes to handle(input).';
const CONTROLS = 'Return buttons, sliders, text fields and labels from controls().';
const NETWORK = 'A game has no network. Import its data from a .ts or .json file.';
const STORAGE = 'Use services.storage.';
export const SIZE =
  "The game's size is set once, as by p.createCanvas(400, 300), and the page scales it.";
const SOUND = 'Play files with p.loadSound(), or tones with services.sound.play().';
const NEWER = 'It came with p5 2, and a game has p5 1.';
export const BEZIER = `${NEWER} Give bezierVertex() six numbers: two control points, and the end.`;
export const BUTTON = `${NEWER} Write p.mouseIsPressed && p.mouseButton === p.LEFT, or p.RIGHT.`;
export const DELAY = 'To play a sound later, use a Timer.';
export const ASYNC_GAME =
  "createGame() can't be async. Leave out async and await: p.loadImage() and p.loadSound() give their file at once.";
export const WEBGL = 'The grader has no WebGL. Draw in 2D.';
export const STEADY = 'tick(ms) runs 60 times a second. To slow down or pause, use a Timer.';
export const NUMBERS =
  'Only plain en-US numbers can be formatted: use toLocaleString(), toFixed() or p.nf().';

/** Advice, and the names that it is for. */
function byName(families: readonly (readonly [string, string])[]): ReadonlyMap<string, string> {
  return new Map(
    families.flatMap(([advice, names]) => names.split(/\s+/).map((name) => [name, advice])),
  );
}

const GLOBALS = byName([
  [
    TIMER,
    `setInterval setTimeout clearInterval clearTimeout requestAnimationFrame cancelAnimationFrame
    queueMicrotask`,
  ],
  [STORAGE, 'localStorage sessionStorage indexedDB'],
  [SOUND, 'Audio AudioContext speechSynthesis'],
  ['Use p.loadImage() or p.createGraphics().', 'Image OffscreenCanvas ImageData'],
  ['Use beginShape(), or beginPath() on the drawingContext.', 'Path2D'],
  ['Use services.random.', 'crypto'],
  ['A game never ends the program. To quit, change to a state that does nothing.', 'process'],
  [PAGE, 'window document self navigator location alert prompt confirm addEventListener'],
  [SIZE, 'innerWidth innerHeight screen devicePixelRatio'],
  [NETWORK, 'fetch XMLHttpRequest WebSocket'],
  ["Import it first: import p5 from 'p5'.", 'p5'],
  ["Import it first: import { p } from '#framework'.", 'p'],
]);

/** p5's methods. */
export const METHODS = byName([
  [
    CONTROLS,
    `select selectAll removeElements createDiv createP createSpan createA createSlider createButton
    createCheckbox createSelect createRadio createColorPicker createInput createFileInput
    createElement`,
  ],
  ['Use loadImage() or loadSound().', 'createImg createAudio createVideo createCapture'],
  [
    NETWORK,
    'loadJSON loadStrings loadTable loadXML loadBytes loadBlob httpGet httpPost httpDo getURL getURLPath getURLParams',
  ],
  ["Name a font of the player's, as in textFont('monospace').", 'loadFont'],
  [
    STORAGE,
    `storeItem getItem clearStorage removeItem save saveCanvas saveFrames saveGif saveJSON
    saveStrings saveTable createWriter`,
  ],
  [SIZE, 'resizeCanvas noCanvas fullscreen'],
  [STEADY, 'noLoop loop redraw setFrameRate'],
  [PAGE, 'requestPointerLock exitPointerLock remove'],
  [SOUND, 'getAudioContext outputVolume masterVolume getOutputVolume midiToFreq freqToMidi setBPM'],
  [`${NEWER} Use curveVertex(), and give the first and the last point twice.`, 'splineVertex'],
  [
    `${NEWER} Use curve(), curvePoint(), curveTangent() or curveTightness().`,
    'spline splinePoint splineTangent splineProperty splineProperties',
  ],
  [`${NEWER} Use quadraticVertex(), or bezierVertex() with six numbers.`, 'bezierOrder'],
  [`${NEWER} Use textStyle(p.BOLD).`, 'textWeight'],
  [
    `${NEWER} Use textWidth(), textAscent() and textDescent().`,
    'fontWidth fontAscent fontDescent fontBounds textBounds',
  ],
  [
    `${NEWER} Use textFont(), textSize() and the like.`,
    'textProperty textProperties textDirection',
  ],
  [`${NEWER} Use drawingContext.getTransform().`, 'worldToScreen screenToWorld'],
  ['Use describe().', 'textOutput gridOutput describeElement'],
  [
    WEBGL,
    `plane box sphere cylinder cone ellipsoid torus rotateX rotateY rotateZ normal camera
    perspective linePerspective ortho frustum createCamera setCamera orbitControl debugMode
    noDebugMode ambientLight specularColor directionalLight pointLight imageLight panorama lights
    lightFalloff spotLight noLights loadModel model createModel beginGeometry endGeometry
    buildGeometry freeGeometry loadShader createShader createFilterShader shader resetShader
    baseMaterialShader baseNormalShader baseColorShader baseStrokeShader texture textureMode
    textureWrap normalMaterial ambientMaterial emissiveMaterial specularMaterial shininess
    metalness createFramebuffer clearDepth setAttributes`,
  ],
]);

/** p5's variables. */
export const VARIABLES = byName([
  [SIZE, 'windowWidth windowHeight displayWidth displayHeight'],
  ['Use mouseX and mouseY.', 'winMouseX winMouseY pwinMouseX pwinMouseY'],
  ['Each finger comes to handle(input) with its own pointer number.', 'touches'],
  [`${NEWER} Use RGB, HSB or HSL.`, 'OKLCH OKLAB LCH LAB HWB RGBHDR'],
  [`${NEWER} Use key, keyCode, or the input that handle(input) gets.`, 'code'],
]);

/** The classes of p5.sound. */
export const CLASSES = byName([
  [
    SOUND,
    `SoundFile Oscillator SinOsc TriOsc SawOsc SqrOsc Pulse Noise Envelope MonoSynth PolySynth
    Amplitude FFT AudioIn Filter LowPass HighPass BandPass Delay Reverb Gain SoundLoop Phrase Part`,
  ],
]);

/** The methods of a sound. */
export const SOUND_METHODS = byName([
  [
    'A sound can play, loop, pause, stop and jump, and has setVolume() and rate().',
    `pan getPan channels sampleRate frames getPeaks reverseBuffer connect disconnect setPath
    setBuffer save getBlob`,
  ],
  ['Ask currentTime() in tick(ms), or use a Timer.', 'addCue removeCue clearCues'],
]);

/** The methods of what `createCanvas` gives. */
export const CANVAS_METHODS = byName([
  ['The page places the canvas. Leave this out.', 'parent position center style id class addClass'],
  [EVENTS, 'mousePressed mouseReleased mouseClicked mouseMoved mouseOver mouseOut touchStarted'],
]);

/** The functions that a sketch gives to p5. */
export const CALLBACKS = byName([
  ['Do that work in createGame() or a constructor.', 'preload setup'],
  ['Give the game a draw(g) method.', 'draw'],
  [
    EVENTS,
    `keyPressed keyReleased keyTyped mousePressed mouseReleased mouseClicked mouseMoved mouseDragged
    doubleClicked mouseWheel touchStarted touchMoved touchEnded`,
  ],
  [SIZE, 'windowResized'],
]);

/** The methods of a `drawingContext`. */
export const CONTEXT_METHODS = byName([
  ["Use a Shape's contains(), or p.dist().", 'isPointInPath isPointInStroke'],
]);

export const NO_P5 = 'This lab has no p5 for your code. For random numbers, use a Random.';

export const NEW_SKETCH =
  "The game has a sketch already: draw on g, and import { p } from '#framework' for the rest.";

/** Something that neither the page nor the grader lets a game do. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';
}

/** A refusal for a size, or for a file that can't be used. The game may be right all the same. */
export class Limit extends Refusal {
  override readonly name = 'Limit';
}

export function refuse(name: string, advice: string): never {
  throw new Refusal(cannotUse(name, advice));
}

/** A method for each name, which refuses. */
export function refusing(names: ReadonlyMap<string, string>): Record<string, () => never> {
  return Object.fromEntries([...names].map(([name, advice]) => [name, () => refuse(name, advice)]));
}

function cannotUse(name: string, advice: string): string {
  return `A game can't use "${name}". ${advice}`;
}

/** For a page, this is put before each global name in a game's code that the grader lacks. */
export const GLOBAL_PREFIX = 'game$';

/** What to say, if an exception with this text is a refusal. Each engine has its own wording. */
export function refusalIn(thrown: string): string | undefined {
  if (/^(Refusal|Limit): /.test(thrown)) return thrown.replace(/^\w+: /, '');
  const plain = thrown.replaceAll(GLOBAL_PREFIX, '');
  const [, called, kind] =
    /^TypeError: .*?([\w$#]+)\)? is not a (function|constructor)\b/.exec(plain) ?? [];
  if (called) {
    const advice = plain.includes('globalThis.') && GLOBALS.get(called);
    return advice
      ? cannotUse(called, advice)
      : `"${called}" is not a ${kind}. Check its spelling, and what you call it on.`;
  }
  if (/^TypeError: not a (function|constructor)$/.test(plain)) {
    return 'This line needs a function, and has something else. Check its names, and what it passes.';
  }
  const found = /^ReferenceError: (?:'?(\S+?)'? is not defined|Can't find variable: (\S+))/.exec(
    plain,
  );
  const name = found?.[1] ?? found?.[2];
  if (name === undefined) return plain === thrown ? undefined : plain;
  return (
    refusalOf(name) ??
    `"${name}" is not defined. Check its spelling, or import it. A game has none of the browser's globals. If it is p5's, write g.${name} or p.${name}.`
  );
}

/** What to say of a global or a member of p5's, if a game can't use it. */
export function refusalOf(name: string): string | undefined {
  const advice = GLOBALS.get(name) ?? METHODS.get(name) ?? VARIABLES.get(name);
  return advice && cannotUse(name, advice);
}
