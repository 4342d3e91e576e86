/** CC-CEDICT: `Traditional Simplified [pin1 yin1] /gloss; gloss/gloss/`. Version 2 doubles the brackets. */
import { headText } from '../../io/text';
import type { Reader } from '../format';
import { SKIPPED } from '../report';
import { sampleLines } from '../tables/separators';
import { ListedPairs, PARENTHESES, withoutAsides } from './listed-pairs';
import { forEachEntry } from './numbered-lines';

const ENTRY = /^(\S+) +(\S+) +\[\[?([^[\]]*)\]\]? +\/(.*)\/$/;
/** Classifiers, readings and references to other entries are no translations. */
const ABOUT_CHINESE = /\p{Script=Han}|\[[a-z: ]+[1-5]/iu;

/** Two other dictionaries share the layout. */
function languageOfGlosses(head: string): string {
  return /^#.*HanDeDict/im.test(head) ? 'de' : /^#.*CFDICT/im.test(head) ? 'fr' : 'en';
}

export const cedictReader: Reader = {
  id: 'cedict',
  label: 'CC-CEDICT',
  recognises(_, text) {
    const lines = sampleLines(text).filter((line) => !line.startsWith('#'));
    return lines.filter((line) => ENTRY.test(line.trim())).length * 2 > lines.length;
  },
  async read(file, context) {
    const pairs = new ListedPairs({ from: 'zh', to: languageOfGlosses(headText(file)) }, context);
    await forEachEntry(file, context, (text, line) => {
      const entry = ENTRY.exec(text.trim());
      if (!entry) return context.report.skip(SKIPPED.incompleteRow, line);
      const [, traditional, simplified, pinyin, definition] = entry;
      const senses = definition.split('/').map((sense) => withoutAsides(sense, PARENTHESES));
      const parts = senses.flatMap(({ term, asides }) =>
        term.split(';').map((gloss) => ({ gloss: gloss.trim(), asides })),
      );
      const isRemark = (gloss: string): boolean => !gloss || ABOUT_CHINESE.test(gloss);
      const glosses = parts.filter(({ gloss }) => !isRemark(gloss));
      const remarks = parts
        .flatMap(({ gloss, asides }) => (isRemark(gloss) ? [...asides, gloss] : []))
        .slice(0, 10);
      // A particle has only a description, in brackets.
      if (glosses.length === 0 && !ABOUT_CHINESE.test(remarks[0]) && remarks[0])
        glosses.push({ gloss: remarks.shift() ?? '', asides: [] });
      if (glosses.length === 0) return context.report.skip(SKIPPED.emptyEntry, line);
      for (const word of new Set([simplified, traditional]))
        for (const { gloss, asides } of glosses)
          pairs.add(word, gloss, [pinyin, ...asides, ...remarks], line);
    });
    return pairs.finish();
  },
};
