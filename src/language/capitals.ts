import type { LanguageTag } from '../ptd/languages';
import { descriptorOf } from './languages';

export const capitalisesNouns = (tag: LanguageTag): boolean =>
  descriptorOf(tag).capitalisesNouns ?? false;
