/** How a starter's headwords are said. A word has no sound rather than a doubtful one. */
import type { Voicing } from '../../../src/lookup/senses';
import type { Folders } from '../folders';
import { arabicVoicings } from './arabic';
import { chineseVoicings } from './chinese';
import { cyrillicVoicings } from './cyrillic';
import { guidedSounds, type Accent } from './guided';
import { japaneseVoicings } from './japanese';
import { romanise } from './romanise';

/**
 * One for each language: American English, Portugal's Portuguese, and Castilian. eSpeak fills in where it agrees
 * with WikiPron on nine common words in ten, and its stress counts where it agrees with Wiktionary's on 97 in 100.
 */
// prettier-ignore
const ACCENTS: Readonly<Record<string, Accent | undefined>> = {
  cs: { file: 'ces_latn_narrow', voice: 'cs', fillsIn: true, stress: 'first' },
  da: { file: 'dan_latn_narrow', voice: 'da', stress: 'evident' },
  de: { file: 'deu_latn_broad', voice: 'de', stress: 'evident', printed: 'deu', plainer: [[/[rʀ]/g, 'ʁ'], [/χ/g, 'x'], [/^ʔ /, '']] },
  el: { file: 'ell_grek_broad', voice: 'el', fillsIn: true, plainer: [[/r/g, 'ɾ']] },
  en: { file: 'eng_latn_us_broad', voice: 'en-us', plainer: [[/ː|\u032f/g, ''], [/([aeɔ]) ɪ|([ao]) ʊ/g, '$&\u032f'], [/ ([ɪʊ])\u032f/g, '$1'], [/ɒ/g, 'ɑ'], [/([lmn])\u0329/g, 'ə $1']] },
  es: { file: 'spa_latn_ca_broad', voice: 'es', fillsIn: true, plainer: [[/ɡ(?= [stθ])/g, 'k'], [/b(?= [tθ])/g, 'p']] },
  fi: { voice: 'fi', fillsIn: true, stress: 'first', plainer: [[/ɪ/g, 'i'], [/a/g, 'ɑ'], [/v/g, 'ʋ']] },
  fr: { file: 'fra_latn_broad', voice: 'fr', fillsIn: true, stress: 'none', hasLiaison: true },
  hu: { file: 'hun_latn_narrow', voice: 'hu', fillsIn: true, stress: 'first' },
  it: { file: 'ita_latn_broad', voice: 'it' },
  nl: { file: 'nld_latn_broad', voice: 'nl', stress: 'evident' },
  pl: { file: 'pol_latn_broad', voice: 'pl', fillsIn: true },
  pt: { file: 'por_latn_po_broad', voice: 'pt' },
  sv: { file: 'swe_latn_broad', voice: 'sv', stress: 'evident' },
  tr: { file: 'tur_latn_broad', voice: 'tr', fillsIn: true, stress: 'none', plainer: [[/ɑ/g, 'a'], [/[ɛæ]/g, 'e'], [/ɔ/g, 'o'], [/ɪ/g, 'i'], [/ʊ/g, 'u'], [/ʏ/g, 'y'], [/œ/g, 'ø'], [/ɫ/g, 'l'], [/r/g, 'ɾ'], [/ʋ/g, 'v'], [/ʰ/g, ''], [/c/g, 'k'], [/ɟ/g, 'ɡ']] },
};

async function voicingsOf(
  folders: Folders,
  language: string,
  words: readonly string[],
): Promise<Voicing[]> {
  if (language === 'ar') return arabicVoicings(folders, words);
  if (language === 'ja') return japaneseVoicings(folders, words);
  if (language === 'zh') return chineseVoicings(folders, words);
  if (['bg', 'ru', 'uk'].includes(language)) return cyrillicVoicings(folders, language, words);
  const accent = ACCENTS[language];
  if (!accent) throw new Error(`No accent is chosen for ${language}.`);
  const sounds = await guidedSounds(folders, accent, words);
  const latin = language === 'el' ? await romanise(folders, language, words) : [];
  return words.map((word, i) => ({ sound: sounds.get(word), latin: latin.at(i) }));
}

/** Leaves out the words of which nothing is known. */
export async function voicer(
  folders: Folders,
  language: string,
  words: readonly string[],
): Promise<Map<string, Voicing>> {
  const voicings = await voicingsOf(folders, language, words);
  return new Map(
    words.flatMap((word, i) => {
      const { sound, reading, latin } = voicings[i];
      const voicing = { sound, reading, latin: latin === word ? undefined : latin };
      return (sound ?? voicing.latin) ? [[word, voicing] as const] : [];
    }),
  );
}
