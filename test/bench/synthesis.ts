// Writes the sentences of a treebank again from their deep trees, and prints each beside the original.
import { readFileSync } from 'node:fs';
import { packsIn } from '../../src/cli/packs';
import { openAll } from '../../src/cli/files';
import { openItem } from '../../src/engine/items/open-item';
import { readPtd } from '../../src/formats/ptd/read';
import { loadGrammar, loadLanguage, readPacksWith } from '../../src/language/load';
import { parseConllu } from '../../src/language/trees/conllu';
import { fullTree } from '../../src/language/trees/full-tree';
import { readChooser } from '../../src/translate/synthesis/choices';
import { runnerOf } from '../../src/translate/scenario';
import { newSentence } from '../../src/translate/sentence';
import { placeClitics } from '../../src/translate/synthesis/clitics';
import { punctuate } from '../../src/translate/synthesis/punctuate';
import { joinWords } from '../../src/translate/synthesis/spell';
import { bracketVerbs } from '../../src/translate/synthesis/verb-second';
import { writeNodes } from '../../src/translate/synthesis/write-nodes';
import { joinTokens, writeOut } from '../../src/translate/writing/write-out';

const [language, treebank] = process.argv.slice(2);
readPacksWith(packsIn('public'));
const file = `public/starters/context/en-${language === 'en' ? 'de' : language}.ptd.gz`;
const item = openItem(await readPtd((await openAll([file]))[0]));
const choose = await readChooser(item.model(`deep-choices/${language === 'en' ? 1 : 0}`));
const grammar = await loadGrammar(language);
const target = await loadLanguage(language);
const direction = {
  tags: { from: language, to: language },
  source: target,
  target,
  dictionaries: [],
  choose,
};
const write = runnerOf([writeNodes, bracketVerbs, placeClitics, punctuate, joinWords], direction);
const lines = readFileSync(treebank, 'utf8').split('\n');
const texts = lines.flatMap((line) => /^# text = (.*)/.exec(line)?.[1] ?? []);
for await (const { words } of parseConllu([lines])) {
  const tree = fullTree(words, language, grammar);
  const { deep: tokens } = await write({
    ...newSentence(''),
    fullTree: tree,
    targetTree: tree.nodes,
  });
  console.log(
    `${texts.shift()}\t${joinTokens(writeOut(tokens, language, { isSentence: true, hasCapital: true }))}`,
  );
}
