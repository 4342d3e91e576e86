/** What the bench keeps while other tabs are open. A restart ends it, and with it any rebuilding. */
export const visit = $state({
  /** The item that the recipe was taken from, and may replace. */
  rebuilds: null as string | null,
  word: '',
  /** The result's name, once typed. */
  name: null as string | null,
  /** Compare's choices, as in its address. */
  compared: {} as Record<string, string | null>,
});
