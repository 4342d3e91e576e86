/** The tabfile of PyGlossary and StarDict's tools: `word|form<tab>definition`, with `\n` between its lines. */
import type { Reader } from '../format';
import { SKIPPED } from '../report';
import { partLines } from '../tables/cell-lines';
import { sampleLines } from '../tables/separators';
import { splitAt } from '../tables/synonyms';
import { parseLanguage } from '../../text/language-tags';
import { headText } from '../../io/text';
import { withoutTags } from './html-fields';
import { ListedPairs } from './listed-pairs';
import { forEachEntry } from './numbered-lines';

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: ' ' };

const unescaped = (text: string): string =>
  text.replace(/\\([nt|\\])/g, (_, letter: string) => ESCAPES[letter] ?? letter);

export const tabfileReader: Reader = {
  id: 'tabfile',
  label: 'PyGlossary tabfile',
  recognises: (_, text) =>
    sampleLines(text, 20).some((line) => /^ *##(name|sourceLang|targetLang) *\t/.test(line)),
  async read(file, context) {
    const { decodeHTMLStrict } = await import('entities/decode');
    const head = headText(file, context.encoding);
    const [from, to] = [/^ *##sourceLang *\t(.*)/m, /^ *##targetLang *\t(.*)/m].map((setting) =>
      parseLanguage(setting.exec(head)?.[1] ?? ''),
    );
    const pairs = new ListedPairs({ from, to }, context);
    await forEachEntry(file, context, (text, line) => {
      if (text.trimStart().startsWith('##')) return;
      const [forms, definition = '', ...comments] = text.split('\t');
      const words = forms.split(/(?<!\\)\|/).flatMap((form) => unescaped(form).trim() || []);
      const { lines, remarks } = partLines(decodeHTMLStrict(withoutTags(unescaped(definition))));
      if (!words.length || !lines.length) return context.report.skip(SKIPPED.incompleteRow, line);
      const terms = lines
        .flatMap((each) => splitAt(each, ';'))
        .flatMap((each) => splitAt(each, ','));
      for (const word of words)
        for (const term of terms) pairs.add(word, term, [...remarks, ...comments], line);
    });
    return pairs.finish();
  },
};
