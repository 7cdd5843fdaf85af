// What the page and its workers say to each other.

export interface Request {
  method: string;
  path: string;
  body: string;
}

/** What has been read of the store: under "ids" their list, and under an id its text or null. */
export type Seen = Map<string, string[] | string | null>;

export interface Question extends Request {
  load: { running: number; queued: number };
  move_seconds: number;
  seed: number;
  use_book: boolean;
  seen: Seen;
}

export interface Message {
  question: Question;
  module: WebAssembly.Module;
  /** Further threads. The first message decides. */
  helpers: number;
  file?: [name: string, bytes: ArrayBuffer];
  /** Only for a search. The address `lowered` is never revoked. */
  flags?: { cancelled: string; othersWait: string; lowered: string };
}

/** If something was missing, the rest means nothing. */
export interface Answer {
  status: number;
  body: string;
  job: boolean;
  writes: [id: string, text: string | null][];
  missingKey?: string;
  missingFile?: string;
}

export type Reply = { progress: string } | { answer: Answer } | { crash: string };

interface Flag {
  url: string;
  raised: boolean;
}

export interface Search {
  cancelled: Flag;
  othersWait: Flag;
  report: (progress: unknown) => void;
}
