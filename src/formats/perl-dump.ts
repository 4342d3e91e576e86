import type { Reader } from './format';
import { readNested } from './nested/parser';
import { perlUnescaper } from './nested/perl-strings';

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
