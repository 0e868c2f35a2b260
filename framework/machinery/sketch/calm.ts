/** As long as a double click may take. */
export const CALM_MS = 500;
