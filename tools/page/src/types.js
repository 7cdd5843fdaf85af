// The shapes of the JSON API, which docs/api.md describes.

/** @typedef {'gyges' | 'rushi'} GameName */
/** @typedef {'first' | 'second'} Side */
/** @typedef {Record<string, string>} Pieces What stands on each square. */
/** @typedef {string[][]} Route The squares of each series of a Gygès move. */
/** @typedef {{value?: number, win_in?: number, loss_in?: number}} Score */

/**
 * @typedef {object} Move
 * @property {string} move
 * @property {string} [from]
 * @property {string} [to]
 * @property {string} [piece] What then stands on `to`.
 * @property {Route} [route]
 * @property {string} [drop]
 * @property {boolean} [loses] At once.
 * @property {Pieces} [rings] Of a set-up.
 */

/** @typedef {{from: string, to: string, piece: string, route: Route, move?: string, drops?: Record<string, string>}} GygesChoice */

/**
 * @typedef {object} Frame
 * @property {string | null} position
 * @property {Side} side
 * @property {boolean} setup
 * @property {Move | null} last
 * @property {Pieces} pieces
 * @property {number} [count]
 * @property {number} [deadline]
 * @property {Side[]} [warned]
 * @property {Side[]} [swap_bans]
 * @property {Record<string, string[]>} [locks] For each side, the squares on which its pieces are locked.
 */

/**
 * Moves from a start, under some rules.
 * @typedef {object} Line
 * @property {GameName} game
 * @property {number} [setup_rows]
 * @property {boolean} [allow_null_moves]
 * @property {string} [position]
 * @property {string[]} moves
 */

/** @typedef {{result: string, reason: string, text: string}} Ending */
/** @typedef {Required<Line> & {frames: Frame[], choices: unknown[], threat: Move | null, ending: Ending | null}} Scene */

/** @typedef {{name: string, level: number}} Player Level 0 is a person. */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {number} revision
 * @property {number} updated
 * @property {GameName} game
 * @property {Player} first
 * @property {Player} second
 * @property {number} plies
 * @property {string | null} result
 * @property {string} detail
 */

/** @typedef {{id: string, error: string}} DamagedGame */
/** @typedef {{winner: Side, plies: number}} Claim A proved win, within so many plies. */
/** @typedef {Scene & Summary & {announcement: Claim | null}} Game */
/** @typedef {{lines: (Move & {score: Score, pv: string[]})[], depth: number, nodes: number}} Analysis */
/** @typedef {{side: Side, move: string, score: Score, best_score: Score, judgement: string, better: Move, reasons?: Reason[]}} ReviewedMove */
/** @typedef {{kind: string, text: string, line?: string[], ply?: number}} Reason */
/** @typedef {{moves: ReviewedMove[], complete: boolean, book?: {number: number, best: string | null} | null, forced_win: {side: Side, plies: number} | null}} Review */
/** @typedef {{position: string, move: string, plies: number, grade: string, defence?: boolean}} Puzzle */
/** @typedef {{outcome: string, move: string, defence: string | null, plies_left: number}} Attempt */

/**
 * What is known of a set-up or an opening move.
 * @typedef {object} Standing
 * @property {number} score
 * @property {string} basis
 * @property {number} games
 * @property {[number, number] | null} interval
 * @property {number} nodes
 * @property {Score | null} proven
 */

/** @typedef {Standing & {setup: string, best_reply: string | null}} SetupRow */
/** @typedef {Standing & {move: string, pv: string[], record: {wins: number, losses: number} | null}} ExploredMove */
/** @typedef {{book_moves: number, moves: ExploredMove[]}} Exploration */
/** @typedef {{setups: SetupRow[], total: number, notes: string[]}} Ranking */
/** @typedef {{plies: number, count: number}} Tally */

/**
 * @typedef {object} SetupReport
 * @property {SetupRow[]} setups
 * @property {{lost: Tally[], won: Tally[], open: number, unsolved: number}} replies
 * @property {SetupRow[]} best_replies
 * @property {{move: string, plies: number, count: number, reply: string, line: string[]}[]} traps
 */

/** @typedef {{result: string, reason: string, detail?: string}} Declared */
/** @typedef {{judgement: string, score: Score, best_score: Score, better: string, reasons?: Reason[], book?: string | null}} ReviewNote */
/** @typedef {{comment?: string, review?: ReviewNote, proof?: Claim, ending?: Declared | null}} Notes */
/** @typedef {Notes & {parent?: number, move?: string}} StoredNode */
/** @typedef {{name: string, first: string, second: string}} StudyNames */
/** @typedef {Omit<Line, 'moves'> & StudyNames & {nodes: StoredNode[], revision?: number}} StoredStudy */
/** @typedef {StudyNames & Pick<Summary, 'id' | 'updated' | 'game' | 'plies' | 'result'>} StudySummary */

export {};
