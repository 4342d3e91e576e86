const CLASSES = 'ADJ|ADP|ADV|AUX|CCONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SCONJ|SYM|VERB|X';
/** Ten columns with a head in the seventh, between tabs or spaces. */
const WORD_LINE =
  /^\s*\d+(-\d+)?((\t[^\t]*){5}\t(\d+|_)(\t[^\t]*){3}|( +\S+){2} +[A-Z_]{1,5}( +\S+){2} +(\d+|_)( +\S+){3})\s*$/;
/** A word line that has lost some columns. */
const CUT_LINE = new RegExp(`^\\s*\\d+(\\t[^\\t]*){1,2}\\t(${CLASSES})(\\t|$)`);

export function isComment(line: string): boolean {
  return /^\s*(#|$)/.test(line);
}

/** With `mayBeFaulty`, a bad first line counts too, so that it gets the parser's message. A numbered glossary can look like one. */
export function looksLikeConllu(text: string, { mayBeFaulty = true } = {}): boolean {
  const lines = text.split(/[\r\n]+/, 200);
  const first = lines.findIndex((line) => !isComment(line));
  if (first < 0) return false;
  const hasHeader = lines.slice(0, first).some((line) => /^\s*#\s*(sent_id|text)\s*=/.test(line));
  return hasHeader || WORD_LINE.test(lines[first]) || (mayBeFaulty && CUT_LINE.test(lines[first]));
}

/** A one-line field turns line breaks into spaces. This puts them back, where the text is CoNLL-U. */
export function withLineBreaks(text: string): string {
  if (!text.includes('\t')) return text;
  const restored = text.replace(/(?<! ) +(?=\d+(?:[-.]\d+)?\t(?:[^\t]*\t){8}|# \w+ )/g, '\n');
  return looksLikeConllu(restored) ? restored : text;
}
