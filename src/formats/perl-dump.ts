import { encodeText } from '../io/text';
import { countAt, type Dictionary } from '../ptd/dictionary';
import type { Reader, Writer } from './format';
import { readNested } from './nested/parser';
import { perlQuote, perlUnescaper } from './nested/perl-strings';

const OPENING =
  /^(use (utf8|strict|warnings)\b|((my|our) +)?\$\w+\s*=|bless\s*\(|(return\s*)?\+?\{\s*("(\\.|[^"\\])*"|'(\\.|[^'\\])*'|[\w-]+)\s*=>)/;

export const perlDumpReader: Reader = {
  id: 'dmp',
  label: 'Perl dump',
  recognises: (_, text) => OPENING.test(text.replace(/^[ \t]*#.*/gm, '').trimStart()),
  read: async (file, context) => ({
    dictionaries: await readNested(file, context, await perlUnescaper(context.encoding)),
  }),
};

export const writePerlDump: Writer = ({ dictionaries }) => encodeText(dumpText(dictionaries[0]));

function* dumpText(dictionary: Dictionary): Iterable<string> {
  const { words, offsets, targetIds, probabilities } = dictionary;
  const keys = dictionary.targets.map((target) => `      ${perlQuote(target)} => `);
  yield 'use utf8;\n$a = {\n';
  for (let row = 0; row < words.length; row++) {
    let text = `  ${perlQuote(words[row])} => {\n    count => ${countAt(dictionary, row) ?? 'undef'},\n    trans => {\n`;
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) {
      text += `${keys[targetIds[pair]]}${probabilities[pair]},\n`;
    }
    yield `${text}    }\n  },\n`;
  }
  yield '};\n';
}
