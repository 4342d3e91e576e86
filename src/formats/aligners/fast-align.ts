import type { Reader } from '../format';
import { linesFit, readLexicalTable } from './lexical-table';

/** The third column is a natural logarithm, so it is never positive. */
export const fastAlignReader: Reader = {
  id: 'fast-align',
  label: 'fast_align table',
  isGlossary: false,
  recognises: (_, text) =>
    /[\t ]-\d/.test(text) &&
    linesFit(text, '[^ \\t]+[\\t ]+[^ \\t]+[\\t ]+(-[\\d.,]+([eE][-+]?\\d+)?|0([.,]0+)?|-inf)'),
  read: async (file, context) => ({
    dictionaries: [
      await readLexicalTable(file, context, {
        columns: ['word', 'translation', 'logp'],
        splitsAtSpaces: true,
        emptyWord: '<eps>',
      }),
    ],
  }),
};
