import type { Command } from 'commander';
import { downloadBytes, STARTERS } from '../../engine/starters/starters';
import { packId } from '../../language/pack/shipped';
import { languageName } from '../../text/language-tags';
import { counted } from '../../text/numbers';

export function addLanguages(program: Command): void {
  program
    .command('languages')
    .description(
      'list the languages that ship; any two of them and English make a pair, such as de-en',
    )
    .option('--json', 'print a JSON list')
    .action(({ json }: { json?: boolean }) => {
      const languages = STARTERS.map((starter) => ({
        language: starter.language,
        name: languageName(starter.language),
        words: starter.headwords,
        grammar: packId(starter.language) !== undefined,
        sentences: starter.contextFile !== undefined,
        bytes: downloadBytes(starter),
      }));
      const lines = languages.map(({ language, name, words, grammar, sentences }) => {
        const parts = [counted(words, 'word'), grammar && 'grammar', sentences && 'sentences'];
        return `${language}  ${name.padEnd(12)}${parts.filter(Boolean).join(', ')}`;
      });
      console.log(json ? JSON.stringify(languages, null, 2) : lines.join('\n'));
    });
}
