/** Each screen has an address, so that reloading, the back button and links all work. */
export const TO = {
  home: '#/',
  modes: '#/modes',
  mode: (id: string) => `#/mode/${id}`,
  pack: (id: string) => `#/pack/${id}`,
  play: (code: string) => `#/play/${code}`,
  sheet: (codes: readonly string[]) => `#/sheet/${codes.join('+')}`,
  daily: '#/daily',
  freePlay: '#/free-play',
  import: '#/import',
  unfinished: '#/unfinished',
  tutorial: '#/tutorial',
  lessons: '#/lessons',
  lesson: (mode: string) => `#/tutorial/${mode}`,
  store: '#/store',
  settings: '#/settings',
} as const;
