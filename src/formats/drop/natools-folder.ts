import { folderOf, plainName, type InputFile } from '../../io/input-file';
import { headText } from '../../io/text';
import { reversed, UNKNOWN_LANGUAGES, type Languages } from '../../ptd/languages';
import { parseLanguage } from '../../text/language-tags';
import { isNamedBackward } from './file-names';

/** The working files beside the dumps, which repeat them. */
const BY_PRODUCT = /^(nat\.cnf$|(source|target|matrix|dict)\b(?!.*\.(dmp|csv|tsv|txt)$))/;

export function isNatoolsDump(file: InputFile): boolean {
  return /^(source-target|target-source)\.dmp$/.test(plainName(file.path));
}

export function isNatoolsByProduct(file: InputFile, dump: InputFile): boolean {
  return folderOf(file.path) === folderOf(dump.path) && BY_PRODUCT.test(plainName(file.path));
}

/** The languages of one of a corpus folder's dumps, from the `nat.cnf` beside it. */
export function natoolsLanguages(dump: InputFile, companions: readonly InputFile[]): Languages {
  const settings = companions.find((file) => plainName(file.path) === 'nat.cnf');
  if (!settings) return UNKNOWN_LANGUAGES;
  const [from, to] = ['source', 'target'].map((side) => {
    const setting = new RegExp(`^[ \\t]*${side}-language[ \\t]*[=:][ \\t"']*([\\w-]*)`, 'im');
    return parseLanguage(setting.exec(headText(settings))?.[1] ?? '');
  });
  return isNamedBackward(dump.path) ? reversed({ from, to }) : { from, to };
}
