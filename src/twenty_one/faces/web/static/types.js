// What the server sends. Only the type checker reads this file.

/**
 * @typedef {{text: string, tone?: string}} Line
 * @typedef {Record<string, number>} Stacks
 *
 * @typedef {object} Hand
 * @property {(string | null)[]} cards
 * @property {string} [spoken]
 * @property {string} [total]
 * @property {string} [stake]
 * @property {Stacks} [chips]
 * @property {Stacks} [paid]
 * @property {string} [verdict]
 * @property {string} [tone]
 * @property {boolean} [live]
 * @property {string} [token]
 * @property {Line[]} [wagers]
 * @property {string[]} [marks]
 * @property {string[]} [keys]
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} plate
 * @property {string} money
 * @property {Hand[]} hands
 * @property {string} [note]
 * @property {boolean} [own]
 * @property {boolean} [turn]
 * @property {boolean} [away]
 *
 * @typedef {{seat: string | null, hand: number, card: number, turned?: boolean}} Arrival
 * @typedef {{key: string, label: string, detail?: string, shortcut?: string, marked?: boolean, main?: boolean, name?: string}} Button
 * @typedef {{spots?: Button[][], chips?: Button[], keypad?: Button[]}} Tray
 * @typedef {{place: string, name: string, amount: string, note?: string}} Placing
 * @typedef {{title: string, paragraphs?: string[], placings?: Placing[], podium?: boolean, share?: string}} Sheet
 *
 * @typedef {object} Table The parts that last until a frame changes them.
 * @property {Hand} dealer
 * @property {Seat[]} seats
 * @property {string[]} lettering
 * @property {number} shoe The per cent of it that is left.
 * @property {string[]} heading
 * @property {boolean} watching
 * @property {string[]} talk
 * @property {Line[]} told
 * @property {Button[]} moves
 * @property {Tray | null} tray
 * @property {Button[]} aside
 * @property {object} switches Kept, and given back on joining.
 * @property {number} turn
 * @property {boolean} asked
 * @property {number | null} seconds
 *
 * @typedef {object} Happened What has happened since the last frame.
 * @property {Arrival[]} [arrivals]
 * @property {string[]} [spoken]
 * @property {string} [cheer]
 * @property {Sheet | null} [sheet]
 * @property {boolean} [linger]
 * @property {boolean} [bell]
 * @property {boolean} [chat]
 *
 * @typedef {{type: "frame"} & Partial<Table> & Happened} Frame
 * @typedef {{type: "goodbye", code: string, message: string}} Goodbye
 */

export {};
