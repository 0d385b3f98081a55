/**
 * @typedef {import('node:worker_threads').MessagePort} MessagePort
 * @typedef {{ port: MessagePort, unread: Buffer[], size: number, needed: number, greeted: boolean }} Session
 */

// AuthenticationOk, then ReadyForQuery.
const GREETING = Uint8Array.from([82, 0, 0, 0, 8, 0, 0, 0, 0, 90, 0, 0, 0, 5, 73]);
const ROLLBACK = Buffer.from('Q\0\0\0\x0drollback\0', 'latin1');
const REQUEST_ENDS = new Set(Buffer.from('QS'));
const HEADER = 5;

/**
 * Takes a whole request, up to its Query or Sync message. PGlite reads a part of one as a closed connection.
 * @param {Session} session @returns {Buffer | undefined}
 */
function takeRequest(session) {
  if (session.size < session.needed) return undefined;
  const bytes = Buffer.concat(session.unread);
  let end = 0;
  let whole = false;
  while (!whole && end + HEADER <= bytes.length) {
    whole = !session.greeted || REQUEST_ENDS.has(bytes.readUInt8(end));
    end += session.greeted ? 1 + bytes.readUInt32BE(end + 1) : bytes.readUInt32BE(0);
  }
  const taken = whole && end <= bytes.length ? end : 0;
  session.unread = taken < bytes.length ? [bytes.subarray(taken)] : [];
  session.size = bytes.length - taken;
  session.needed = taken ? HEADER : Math.max(end, bytes.length + 1);
  return taken ? bytes.subarray(0, taken) : undefined;
}

/** Shares PGlite's one connection as a transaction-mode pooler would: a session keeps it until its transaction ends. */
export class Sessions {
  /** @type {Set<Session>} */
  #sessions = new Set();
  /** @type {Session | undefined} */
  #holder;
  #pglite;

  /** @param {import('@electric-sql/pglite').PGlite} pglite */
  constructor(pglite) {
    this.#pglite = pglite;
  }

  /** @param {MessagePort} port @returns {void} */
  add(port) {
    /** @type {Session} */
    const session = { port, unread: [], size: 0, needed: HEADER, greeted: false };
    this.#sessions.add(session);
    port.on('message', (/** @type {Uint8Array} */ bytes) => {
      session.unread.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
      session.size += bytes.length;
      this.#serve();
    });
    port.on('close', () => {
      this.#sessions.delete(session);
      if (this.#holder !== session) return;
      this.#execute(ROLLBACK);
      this.#holder = undefined;
      this.#serve();
    });
  }

  /** @returns {void} */
  #serve() {
    for (let served = true; served; ) {
      served = (this.#holder ? [this.#holder] : [...this.#sessions]).some((session) => this.#answer(session));
    }
  }

  /** @param {Session} session @returns {boolean} whether it had a request */
  #answer(session) {
    const request = takeRequest(session);
    if (!request) return false;
    const reply = session.greeted ? this.#execute(request) : GREETING.slice();
    session.greeted = true;
    // A reply ends with ReadyForQuery, whose last byte is "I" outside a transaction.
    this.#holder = reply.at(-1) === GREETING.at(-1) ? undefined : session;
    session.port.postMessage(reply, [reply.buffer]);
    return true;
  }

  /** @param {Uint8Array} request @returns {Uint8Array<ArrayBuffer>} */
  #execute(request) {
    /** @type {Uint8Array[]} */
    const parts = [];
    // This form runs at once, and unlike `execProtocolRaw` does not parse and keep every row that passes through.
    this.#pglite.execProtocolRawStream(request, { syncToFs: false, onRawData: (part) => parts.push(part.slice()) });
    return new Uint8Array(Buffer.concat(parts));
  }
}
