import type { TagEdits } from './apertium';

/** Of participles and comparatives a table has the first form, and affix rules read the rest. */
export const EAST_SLAVIC_EDITS: TagEdits = [
  [/\.(fac|dual|nonpast)\b|^adj.*\.(sup|voc)/],
  [/\.(pp|pprs)\.(actv\.)?adv/, '.$1.conv'],
  [/\.(pp|pprs|comp)(\.actv|\.pasv|)\.m\.an\.sg\.nom/, '.$1$2'],
  [/\.(pp|pprs|comp)\.(?!.*(conv|short)).*\.(sg|pl)\b/],
  // A passive in -ся is a verb of its own.
  [/^vb(?!.*\.(pp|pprs)\b).*\.pasv/],
  [/^det.*\.ord/, 'adj'],
  [/\.(ind|def)\b/, ''],
];
