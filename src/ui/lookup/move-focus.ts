/** The arrow keys walk through the results, and up from the first returns to the search box. */
export function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !(event.target instanceof HTMLAnchorElement)) return;
  const stops = [
    ...document.querySelectorAll<HTMLElement>('main input[type=search], main li a'),
  ].filter((element) => !element.closest('details:not([open])'));
  event.preventDefault();
  stops[stops.indexOf(event.target) + step]?.focus();
}
