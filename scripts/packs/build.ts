/** npm run packs -- PACKAGES DATA [LANGUAGE…]: builds language packs into public/packs. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzip } from 'pako';
import { chooseReadings } from '../../src/language/pack/choose-readings';
import { encodePart, type PackFiles } from '../../src/language/pack/files';
import { Morphology } from '../../src/language/pack/morphology';
import { parserWords } from '../../src/language/pack/parser';
import { tag } from '../../src/language/pack/tagger';
import { shapeReader } from '../../src/language/pack/word-shapes';
import { buildWords } from './build-words';
import { writeCredits } from './credits';
import { RECIPES, type Folders } from './languages';
import { trainParser } from './train-parser';
import { trainReadings, trainTags } from './train-tagger';
import { sentencesIn } from './treebank';

const INDEX = 'src/language/pack/shipped.json';
/** The parser learns from tags as wrong as those that it will meet: each part is tagged by a model of the others. */
const [FOLDS, FOLD_EPOCHS] = [4, 3];

const unpacked = (path: string): string =>
  execFileSync('xz', ['-dc', path], { encoding: 'utf8', maxBuffer: 2 ** 30 });

async function buildPack(language: string, folders: Folders): Promise<PackFiles> {
  const conllu = unpacked(join(folders.data, `grammar/train.${language}.conllu.xz`));
  const given = await sentencesIn(conllu);
  const rows = unpacked(join(folders.data, `everyday/frequent.${language}.txt.xz`))
    .trim()
    .split('\n');
  const frequent = new Map(rows.map((row) => [row.split(' ')[0], Number(row.split(' ')[1])]));
  const words = buildWords(RECIPES[language], folders, conllu, given, frequent);
  const parts = Array.from({ length: FOLDS }, (_, fold) => {
    const own = given.filter((_, i) => Math.floor((FOLDS * i) / given.length) === fold);
    return [...own, ...(RECIPES[language].moreTrees?.(own) ?? [])];
  });
  const sentences = parts.flat();
  const morphology = new Morphology(words);
  const shapeOf = shapeReader(morphology);
  const tagger = {
    tags: trainTags(sentences, shapeOf),
    readings: trainReadings(sentences, shapeOf, morphology),
  };

  const tagged = parts.flatMap((part) => {
    const tags = trainTags(parts.filter((other) => other !== part).flat(), shapeOf, FOLD_EPOCHS);
    return part.map((sentence) => {
      const forms = sentence.map(({ form }) => form);
      const shapes = forms.map(shapeOf);
      return parserWords(
        forms,
        chooseReadings(morphology, shapes, tag(shapes, tags), tagger.readings),
      );
    });
  });
  return { words, tagger, parser: trainParser(sentences, tagged) };
}

const [packages, data, ...chosen] = process.argv.slice(2);
if (!data) throw new Error('Usage: npm run packs -- PACKAGES DATA [LANGUAGE…]');
mkdirSync('public/packs', { recursive: true });
writeCredits(packages);
for (const language of chosen.length ? chosen : Object.keys(RECIPES)) {
  const files = Object.entries(await buildPack(language, { packages, data })).map(
    ([part, content]) => {
      const bytes = gzip(encodePart(content), { level: 9 });
      writeFileSync(`public/packs/${language}.${part}.pack`, bytes);
      return [
        part,
        { bytes: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') },
      ];
    },
  );
  const index = {
    ...JSON.parse(readFileSync(INDEX, 'utf8')),
    [language]: Object.fromEntries(files),
  };
  writeFileSync(
    INDEX,
    `${JSON.stringify(index, Object.keys(index).sort().concat('words', 'tagger', 'parser', 'bytes', 'sha256'), 2)}\n`,
  );
}
