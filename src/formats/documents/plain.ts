import { Paragraphs } from './document';

/** In characters: the lines of a text that was wrapped by hand are between these. */
const WRAPPED = { shortest: 45, longest: 100 };
/** The share of lines that must run on in mid-sentence. */
const RUNNING_ON = 0.2;

/** Each line is a paragraph, unless the text is wrapped as e-mails and old books are. */
export function plainParagraphs(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const isFull = (i: number): boolean =>
    lines[i].length >= WRAPPED.shortest &&
    lines[i].length <= WRAPPED.longest &&
    Boolean(lines[i + 1]);
  const runningOn = lines.filter(
    (line, i) => isFull(i) && !/[.!?:]$/.test(line) && /^\p{Ll}/u.test(lines[i + 1]),
  );
  const isWrapped = runningOn.length > RUNNING_ON * lines.filter(Boolean).length;
  const paragraphs = new Paragraphs();
  lines.forEach((line, i) => {
    paragraphs.add(`${line} `);
    if (!isWrapped || !isFull(i)) paragraphs.end();
  });
  return paragraphs.finish();
}
