import { folderOf, plainName, type InputFile } from '../../io/input-file';
import { headText } from '../../io/text';
import { conlluReader, languageOfTreebank } from '../corpus/conllu';
import { moReader } from '../corpus/mo';
import { barsReader, languageOfFile, parallelReader } from '../corpus/plain-lines';
import { poReader } from '../corpus/po';
import { isSentenceTable, sentenceTableReader } from '../corpus/sentence-table';
import { languageOfSubtitles, subtitlesReader } from '../corpus/subtitles';
import { tmxReader } from '../corpus/tmx';
import { packaging } from '../corpus/trados-package';
import type { Corpus, CorpusPart } from '../corpus/unit';
import { wordfastReader } from '../corpus/wordfast';
import { xliffReader } from '../corpus/xliff';
import { isBareAnkiExport } from '../lists/anki';
import { isHeader } from '../tables/headings';
import { isLinkList, whyUnreadable } from '../unreadable';
import type { DictionaryFiles } from './group-dictionaries';

const SIGNED = [tmxReader, xliffReader, moReader, poReader, wordfastReader, barsReader];

/** What OPUS and others pack beside the text. */
const PAPERWORK = /^(readme|licen[sc]e)\b|\.(ids|xml)$/i;

/** Running text and sentences between commas look alike, so it takes a name, a header or tabs to be sure. */
function isPlainlyTable({ file, reader }: DictionaryFiles): boolean {
  const text = headText(file);
  const lines = text.split('\n');
  const headings = lines[0].replaceAll('"', '').split(',');
  return (
    /\.[ct]sv$/i.test(plainName(file.path)) ||
    (headings.length > 1 && isHeader(headings.map((cell) => cell.trim()))) ||
    (Boolean(reader) && (text.split('\t').length - 1) * 2 >= lines.length)
  );
}

function grouped<T>(all: readonly T[], keyOf: (each: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const each of all) {
    const key = keyOf(each);
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  return groups;
}

/** Two files are a pair whatever their names; more are paired by name. */
function inTwos(files: readonly InputFile[], stemOf: (path: string) => string): InputFile[][] {
  return [...grouped(files, ({ path }) => (files.length > 2 ? stemOf(path) : '')).values()];
}

/** Takes the files of sentences out of an import. With `isSure`, the user has said that they all are. */
export async function findCorpus(
  candidates: readonly DictionaryFiles[],
  isSure = false,
): Promise<{ corpus: Corpus; others: DictionaryFiles[] }> {
  const parts: CorpusPart[] = [];
  const plain: DictionaryFiles[] = [];
  const others: DictionaryFiles[] = [];
  const treebanks: InputFile[] = [];
  const subtitles: InputFile[] = [];
  const passedOver = packaging(candidates.map(({ file }) => file));
  for (const candidate of candidates) {
    const { file, reader, reverse } = candidate;
    const text = headText(file);
    // Sentences between tabs may have HTML too.
    const isOpen =
      !reader || reader.id === 'table' || (reader.id === 'anki' && isBareAnkiExport(text));
    const signed = isOpen && SIGNED.find((each) => each.recognises(file, text));
    const files = reverse ? [file, reverse] : [file];
    if (passedOver.has(file)) others.push({ ...candidate, reader: undefined });
    else if (subtitlesReader.recognises(file, text)) subtitles.push(...files);
    else if (!reverse && !text.includes('\0') && conlluReader.recognises(file, text))
      treebanks.push(file);
    else if (signed) parts.push(...files.map((each) => ({ reader: signed, files: [each] })));
    else if (
      !reverse &&
      isOpen &&
      !text.includes('\0') &&
      !whyUnreadable(file, text) &&
      !PAPERWORK.test(plainName(file.path))
    )
      plain.push(candidate);
    else if (reader?.id === 'xlsx' && (isSure || (await isSentenceTable(file))))
      parts.push({ reader: sentenceTableReader, files: [file] });
    else others.push(candidate);
  }

  for (const files of inTwos(treebanks, (path) => languageOfTreebank(path).stem))
    parts.push({ reader: conlluReader, files });
  for (const files of inTwos(subtitles, (path) => languageOfSubtitles(path).stem))
    parts.push({ reader: subtitlesReader, files });

  const groups = grouped(
    plain.filter((each) => !isPlainlyTable(each)),
    ({ file }) => {
      const { language, stem } = languageOfFile(file.path);
      return language ? folderOf(file.path) + stem : '\0';
    },
  );
  const loose = [...groups].flatMap(([key, group]) =>
    key === '\0' || group.length !== 2 ? group : [],
  );
  const pairs = [...groups].flatMap(([key, group]) =>
    key !== '\0' && group.length === 2 ? [group] : [],
  );
  if (loose.length === 2 && (isSure || loose.some(({ reader }) => !reader))) pairs.push(loose);
  for (const pair of pairs)
    parts.push({ reader: parallelReader, files: pair.map(({ file }) => file) });

  const paired = new Set(pairs.flat());
  for (const candidate of plain.filter((each) => !paired.has(each))) {
    const isTable =
      (candidate.reader || isPlainlyTable(candidate)) &&
      (isSure || (await isSentenceTable(candidate.file)));
    if (isTable) parts.push({ reader: sentenceTableReader, files: [candidate.file] });
    else others.push(candidate);
  }
  const links =
    parts.length === 1 ? others.find(({ file }) => isLinkList(headText(file))) : undefined;
  return { corpus: { parts, links: links?.file }, others: others.filter((each) => each !== links) };
}
