import { parentPort } from 'node:worker_threads';
import { offerShards } from '../align/threads';

offerShards(parentPort as unknown as Parameters<typeof offerShards>[0]);
