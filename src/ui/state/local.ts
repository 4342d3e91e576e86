/** Small JSON values in `localStorage`, which can be read before the first paint and written as the page closes. */

export function readLocal(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`pocket-ptd/${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** Null erases it. */
export function writeLocal(key: string, value: object | null): void {
  try {
    localStorage.removeItem(`pocket-ptd/${key}`);
    if (value) localStorage.setItem(`pocket-ptd/${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or blocked, so the next start does without it.
  }
}
