/** V8 makes a slice of over 12 characters point into its parent, which keeps all of that text alive. This copies it. */
export function detached(slice: string): string {
  return slice.length > 12 ? [slice[0], slice.slice(1)].join('') : slice;
}
