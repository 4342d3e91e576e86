/** For the capture phase, where the first click of a double click puts another button or link under the second. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button, a')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** How far a hand slips between the clicks of a double click, in pixels. */
const SLIP = 16;
let first: { control: Element; x: number; y: number } | undefined;

/** For the capture phase of the whole window: a double click never works a control that only moved under it. */
export function ignoreStrayClick(event: MouseEvent): void {
  const { detail, clientX: x, clientY: y } = event;
  const target = event.target as Element;
  const control = target.closest('button, a, label, summary') ?? target;
  if (detail === 1) first = { control, x, y };
  if (detail < 2 || !first || first.control === control) return;
  if (Math.hypot(x - first.x, y - first.y) > SLIP) return;
  event.preventDefault();
  event.stopPropagation();
}
