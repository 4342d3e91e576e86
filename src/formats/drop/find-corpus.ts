import { folderOf, plainName, type InputFile } from '../../io/input-file';
import { headText } from '../../io/text';
import { conlluReader, pairTreebanks } from '../corpus/conllu';
import { moReader, poReader } from '../corpus/gettext';
import { barsReader, languageOfFile, parallelReader } from '../corpus/plain-lines';
import { isSentenceTable, sentenceTableReader } from '../corpus/sentence-table';
import { tmxReader } from '../corpus/tmx';
import type { Corpus, CorpusPart } from '../corpus/unit';
import { xliffReader } from '../corpus/xliff';
import { isHeader } from '../tables/headings';
import { isLinkList, whyUnreadable } from '../unreadable';
import type { DictionaryFiles } from './group-dictionaries';

const SIGNED = [tmxReader, xliffReader, moReader, poReader, barsReader];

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

/** Takes the files of sentences out of an import. With `isSure`, the user has said that they all are. */
export async function findCorpus(
  candidates: readonly DictionaryFiles[],
  isSure = false,
): Promise<{ corpus: Corpus; others: DictionaryFiles[] }> {
  const parts: CorpusPart[] = [];
  const plain: DictionaryFiles[] = [];
  const others: DictionaryFiles[] = [];
  const treebanks: InputFile[] = [];
  for (const candidate of candidates) {
    const { file, reader, reverse } = candidate;
    const text = headText(file);
    const isOpen = !reader || reader.id === 'table';
    const signed = isOpen && SIGNED.find((each) => each.recognises(file, text));
    if (!reverse && !text.includes('\0') && conlluReader.recognises(file, text))
      treebanks.push(file);
    else if (signed) parts.push({ reader: signed, files: [file] });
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

  for (const files of pairTreebanks(treebanks)) parts.push({ reader: conlluReader, files });

  const groups = new Map<string, DictionaryFiles[]>();
  for (const candidate of plain.filter((each) => !isPlainlyTable(each))) {
    const { language, stem } = languageOfFile(candidate.file.path);
    const key = language ? folderOf(candidate.file.path) + stem : '\0';
    groups.set(key, [...(groups.get(key) ?? []), candidate]);
  }
  const loose = [...groups].flatMap(([key, group]) =>
    key === '\0' || group.length !== 2 ? group : [],
  );
  const pairs = [...groups].flatMap(([key, group]) =>
    key !== '\0' && group.length === 2 ? [group] : [],
  );
  if (loose.length === 2 && (isSure || loose.some(({ reader }) => !reader))) pairs.push(loose);
  for (const pair of pairs)
    parts.push({ reader: parallelReader, files: pair.map(({ file }) => file) });

  for (const candidate of plain.filter((each) => !pairs.flat().includes(each))) {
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
