/** A first word, with its part of speech or the whole of its columns. Loose, so that a faulty line still gets the parser's message. */
const WORD_LINE =
  /^\s*1(-\d+)?(\t[^\t\n]*\t[^\t\n]*\t[A-Z]{1,5}\t|(\t[^\t\n]*){5}\t(\d+|_)\t[^\t\n]*\t|( +\S+){2} +[A-Z_]{1,5}( +\S+){2} +\d+ +[a-z])/;

export function isComment(line: string): boolean {
  return /^\s*(#|$)/.test(line);
}

export function looksLikeConllu(text: string): boolean {
  return WORD_LINE.test(text.split(/[\r\n]+/, 200).find((line) => !isComment(line)) ?? '');
}

/** A one-line field turns line breaks into spaces. This puts them back, where the text is CoNLL-U. */
export function withLineBreaks(text: string): string {
  if (!text.includes('\t')) return text;
  const restored = text.replace(/ +(?=\d+(?:[-.]\d+)?\t(?:[^\t]*\t){8})/g, '\n');
  return looksLikeConllu(restored) ? restored : text;
}
