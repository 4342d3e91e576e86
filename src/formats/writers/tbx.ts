import { encodeText } from '../../io/text';
import type { LanguageTag, Languages } from '../../ptd/languages';
import type { Status } from '../../ptd/notes';
import { escapeXml } from '../../text/xml';
import type { Writer } from '../format';
import { glossaryComment } from '../glossary-comment';
import { forbiddenRows, termRows, type PairRow } from './pair-rows';

const STATUS_NOTES: Record<Status, string> = {
  preferred: '<termNote type="administrativeStatus">preferredTerm-admn-sts</termNote>',
  forbidden: '<termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote>',
};

/** TBX-Basic asks for a part of speech, which a PTD does not know. */
function langSet(
  language: LanguageTag,
  term: string,
  partOfSpeech: string,
  status?: Status,
): string {
  const tig = `<tig><term>${escapeXml(term)}</term><termNote type="partOfSpeech">${partOfSpeech}</termNote>${status ? STATUS_NOTES[status] : ''}</tig>`;
  return `<langSet xml:lang="${language ?? 'und'}">${tig}</langSet>`;
}

/** An entry is a concept whose terms are all synonyms, so each pair gets its own. */
export function* tbxText(
  rows: Iterable<PairRow>,
  { from, to }: Languages,
  partOfSpeech = 'other',
  credits?: string,
): Iterable<string> {
  const publication = credits
    ? `<publicationStmt><p>${escapeXml(credits)}</p></publicationStmt>`
    : '';
  yield `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE martif SYSTEM "TBXBasiccoreStructV02.dtd">
<martif type="TBX-Basic" xml:lang="${from ?? 'und'}">
<martifHeader>
<fileDesc>${publication}<sourceDesc><p>Exported from Pocket PTD</p></sourceDesc></fileDesc>
<encodingDesc><p type="XCSURI">TBXBasicXCSV02.xcs</p></encodingDesc>
</martifHeader>
<text><body>
`;
  let id = 0;
  for (const row of rows) {
    const comment = glossaryComment(row);
    const note = comment && `<note>${escapeXml(comment)}</note>`;
    yield `<termEntry id="c${++id}">${note}${langSet(from, row.word, partOfSpeech, row.statuses?.[0])}${langSet(to, row.translation, partOfSpeech, row.statuses?.[1])}</termEntry>\n`;
  }
  yield '</body></text>\n</martif>\n';
}

export const writeTbx: Writer = (item) => {
  function* rows(): Iterable<PairRow> {
    yield* termRows(item);
    yield* forbiddenRows(item);
  }
  return encodeText(tbxText(rows(), item.dictionaries[0], 'other', item.about.credits));
};
