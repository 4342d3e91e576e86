import { untrack } from 'svelte';

/** Follows a value one painted frame behind. It is `first` until then. */
export function trailing<T>(follow: () => T, first: T): { readonly current: T } {
  let current = $state.raw(first);
  $effect(() => {
    const value = follow();
    if (value === untrack(() => current)) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => (timer = setTimeout(() => (current = value))));
    return () => (cancelAnimationFrame(frame), clearTimeout(timer));
  });
  return {
    get current() {
      return current;
    },
  };
}
