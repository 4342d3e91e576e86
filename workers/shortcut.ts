/**
 * After a key, Chromium holds a worker's messages back until the next frame is painted, but not a
 * BroadcastChannel's. An answer that goes that way too is drawn in the same frame as its letter.
 */

export interface Ticket {
  /** Random, so that no other page of the origin can listen. */
  readonly channel: string;
  readonly number: number;
}

let channel: BroadcastChannel | undefined;
let tickets = 0;

/** In the page: the reply, by whichever way comes first. */
export function withShortcut<Reply>(ask: (ticket: Ticket) => Promise<Reply>): Promise<Reply> {
  const open = (channel ??= new BroadcastChannel(crypto.randomUUID()));
  const number = ++tickets;
  return new Promise((resolve, reject) => {
    open.onmessage = ({ data }) => data.number === number && resolve(data.reply);
    ask({ channel: open.name, number }).then(resolve, reject);
  });
}

/** In the worker. The reply is handed back, to be returned the usual way as well. */
export function sendByShortcut<Reply>(ticket: Ticket, reply: Reply): Reply {
  channel ??= new BroadcastChannel(ticket.channel);
  channel.postMessage({ number: ticket.number, reply });
  return reply;
}
