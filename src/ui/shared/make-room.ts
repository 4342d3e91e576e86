/** Takes a docked strip's height off the page, through `--bars-height`, so that it hides no control. */
export function makeRoom(strip: HTMLElement): () => void {
  let height = 0;
  function fit(): void {
    const { top, bottom } = strip.getBoundingClientRect();
    const edgeBefore = bottom - height;
    height = bottom - top;
    document.documentElement.style.setProperty('--bars-height', `${height}px`);
    // The control in use, and the screen's main one, stay in sight if they were. A field is not scrolled away for the latter.
    const isTyping = document.querySelector('main :is(input, textarea):focus');
    const overlaps = [
      ...document.querySelectorAll(isTyping ? ':focus' : 'main :is(:focus, .primary)'),
    ]
      .map((control) => control.getBoundingClientRect())
      .filter((box) => box.top > 0 && box.top < edgeBefore && box.bottom > top)
      .map((box) => Math.min(box.bottom, edgeBefore) - top);
    if (overlaps.length) scrollBy(0, Math.max(...overlaps));
  }
  // Making room can bring a scroll bar, which would resize the strip again within its own notification.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(strip);
  return () => observer.disconnect();
}
