import { plainName, type InputFile } from '../../io/input-file';
import type { Dictionary } from '../../ptd/dictionary';
import { respell } from '../../ptd/respell';
import type { Contents, ReadContext, Reader } from '../format';
import { settleDirection } from '../tables/direction';
import { linesFit, NUMBER, readLexicalTable, type LexicalLayout } from './lexical-table';

const ESCAPES: Readonly<Record<string, string>> = {
  '&amp;': '&',
  '&apos;': "'",
  '&quot;': '"',
  '&lt;': '<',
  '&gt;': '>',
  '&#124;': '|',
  '&#91;': '[',
  '&#93;': ']',
};
const ESCAPE = new RegExp(Object.keys(ESCAPES).join('|'), 'g');

/** Undoes what Moses' tokeniser does to the characters that its decoder reserves. */
export function unescapeMoses(table: Dictionary): Dictionary {
  const { words, targets } = table;
  if (
    ![words, targets].some((list) =>
      list.some((word) => word.includes('&') && word.search(ESCAPE) >= 0),
    )
  )
    return table;
  const unescape = (word: string): string => word.replace(ESCAPE, (found) => ESCAPES[found]);
  return respell(table, words.map(unescape), targets.map(unescape));
}

/** Two words and a probability between spaces. Unless the user has said which is the headword, the sums settle it. */
export async function readWordTable(
  file: InputFile,
  context: ReadContext,
  layout: Pick<LexicalLayout, 'columns' | 'mayBeTyped'>,
): Promise<Contents> {
  const { options, report } = context;
  const table = await readLexicalTable(file, context, {
    ...layout,
    splitsAtSpaces: true,
    emptyWord: 'NULL',
  });
  const isChosen = Boolean(options.columns ?? options.format);
  return { dictionaries: [unescapeMoses(settleDirection(table, isChosen, report))] };
}

const isNamedSo = (path: string): boolean =>
  /(^|[._-])(f2e|e2f|s2t|t2s)($|[._-])/.test(plainName(path));

/** `house casa 0.6666667` is p(house | casa): the translation comes first. */
export const mosesReader: Reader = {
  id: 'moses',
  label: 'Moses or Marian lexical table',
  isGlossary: false,
  recognises: ({ path }, text) =>
    linesFit(
      text,
      isNamedSo(path) ? `\\S+[ \\t]+\\S+[ \\t]+${NUMBER}` : '[^ \\t]+ +[^ \\t]+ +[01][.,]\\d{7}',
    ),
  read: (file, context) => readWordTable(file, context, { columns: ['translation', 'word', 'p'] }),
};

export const mosesCountsReader: Reader = {
  id: 'moses-counts',
  label: 'Moses lexical counts',
  isGlossary: false,
  recognises: (_, text) => linesFit(text, '[^ \\t]+ +[^ \\t]+ +[1-9][\\d.]* +[1-9][\\d.]*'),
  async read(file, context) {
    const columns = ['translation', 'word', 'count', 'total'] as const;
    return {
      dictionaries: [
        unescapeMoses(
          await readLexicalTable(file, context, {
            columns,
            splitsAtSpaces: true,
            emptyWord: 'NULL',
          }),
        ),
      ],
    };
  },
};
