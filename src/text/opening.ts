const LENGTH = 60;

/** The start of a text, on one line. */
export function openingOf(text: string): string {
  const letters = [
    ...text
      .trim()
      .slice(0, 4 * LENGTH)
      .replace(/\s+/g, ' '),
  ];
  return letters.slice(0, LENGTH).join('') + (letters.length > LENGTH ? '…' : '');
}
