import { startsWith } from '../io/bytes';
import type { Reader } from './format';

export const ptdReader: Reader = {
  id: 'ptd',
  label: 'Pocket PTD',
  recognises: ({ head }) => startsWith(head, '\x89PTD'),
  read: async (file, { onProgress }) => (await import('./ptd/read')).readPtd(file, onProgress),
};
