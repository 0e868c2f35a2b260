/** At the top of a bundle, it says what to grade. */
export const SETTINGS_FILE = 'settings.json';

export interface Settings {
  readonly lab: string;
  readonly seed: number;
}
