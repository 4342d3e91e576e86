import type { Descriptor } from '../descriptor';

export const japanese: Descriptor = {
  tag: 'ja',
  script: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  says: { not: '…（否定）', cannot: '…（不可能）', without: '…なし' },
};
