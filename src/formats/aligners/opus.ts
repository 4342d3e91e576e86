import { headText } from '../../io/text';
import type { Reader } from '../format';
import { linesFit, NUMBER, readLexicalTable } from './lexical-table';

const FOUR_COLUMNS = `[1-9]\\d*\\t(?:0[.,]\\d+|1(?:[.,]0+)?|[\\d.]+e-\\d+)\\t[^\\t]+\\t[^\\t]+`;
const SIX_COLUMNS = `${FOUR_COLUMNS}\\t${NUMBER}\\t${NUMBER}`;

/** None of its scores is p(target | source), so that comes from the pair counts. */
export const opusReader: Reader = {
  id: 'opus',
  label: 'OPUS dictionary',
  isGlossary: false,
  recognises: (_, text) => linesFit(text, `${SIX_COLUMNS}|${FOUR_COLUMNS}`),
  async read(file, context) {
    const scores = linesFit(headText(file), SIX_COLUMNS) ? (['skip', 'skip'] as const) : [];
    context.report.remark(
      'The probabilities come from the pair counts, over the pairs that the file lists.',
    );
    return {
      dictionaries: [
        await readLexicalTable(file, context, {
          columns: ['count', 'skip', 'word', 'translation', ...scores],
          splitsAtSpaces: false,
        }),
      ],
    };
  },
};
