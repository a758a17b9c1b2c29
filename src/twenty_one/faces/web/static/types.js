// What the server sends. Only the type checker reads this file.

/**
 * @typedef {{text: string, tone?: string}} Line
 * @typedef {Record<string, number>} Stacks
 * @typedef {[string, Record<string, string>][]} Shapes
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
 * @typedef {{key: string, label: string, detail?: string, shortcut?: string, marked?: boolean, main?: boolean, name?: string, share?: string, act?: string, default?: boolean, picture?: Shapes, chips?: Stacks}} Button
 * @typedef {{spots?: Button[][], chips?: Button[], keypad?: Button[]}} Tray
 * @typedef {{place: string, name: string, amount: string, note?: string}} Placing
 * @typedef {{title: string, paragraphs?: string[], placings?: Placing[], podium?: boolean, share?: string, offers?: [string, string][]}} Sheet
 *
 * @typedef {{text: string, mark: string}} Square
 * @typedef {{label: string, is_played: boolean, is_today: boolean}} Day
 * @typedef {{key: string, label: string, detail: string, marked: boolean, state: string, figure: string, picture: Shapes, colours: Record<string, string>, cards: string[], chips: Stacks | null, charms: (Item | null)[], days: Day[]}} Picture
 * @typedef {{full: number, decks: number, labels: string[]}} Discards
 * @typedef {object} Pieces What each kind is made of.
 * @property {Line} line
 * @property {Sheet} sheet
 * @property {Shelf} shelf
 * @property {Hand} hand
 * @property {undefined} emblem
 * @property {Button[]} choices
 * @property {[string, Line][]} tiles
 * @property {{label: string, offered: string, go: string, keypad: string}} field
 * @property {{title: string, columns: string[], rows: Line[][], left: number}} listing
 * @property {{ends: string[], lines: number[][]}} graph
 * @property {{ups: string[], blocks: {title: string, rows: [string, Square[]][]}[], key: [Square, string][]}} chart
 * @property {{columns: string[], rounds: {label: string, hands: Hand[], net: Line, story: string[]}[]}} rounds
 * @property {{title: string, bars: {label: string, about: string, share: number, told: Line, picture: Shapes | ""}[]}} bars
 * @property {Picture[]} waiting
 * @property {Picture[]} road
 * @property {Shapes} cup
 * @property {{score: string, caption: string, figures: [string, Line][], note: string, picture: Shapes, marks: boolean[], days: Day[]}} result
 * @property {{card: string, name: string, copies: number, mark: string, key: string, chosen: boolean}[]} deck
 *
 * @typedef {{kind: keyof Pieces, of?: unknown}} Piece
 * @typedef {{title: string, pieces: Piece[], buttons?: Button[], tabs?: Button[], look?: string}} Shown
 * @typedef {{key: string, name: string, text: string, picture: Shapes, kind: string, shortcut: string, price: string, note: string, fired: string, lit: boolean, dim: boolean}} Item
 * @typedef {{title: string, items: (Item | null)[]}} Shelf
 *
 * @typedef {object} Run It has a shelf, a triumph or a table.
 * @property {[number, string]} lives
 * @property {string} cash
 * @property {[number, string]} take
 * @property {(Item | null)[]} charms
 * @property {string} boss
 * @property {boolean} fighting
 * @property {Shelf} [shelf]
 * @property {[string, string]} [triumph]
 * @property {Item[]} [tricks]
 * @property {Hand | null} [dealer]
 * @property {Hand[]} [hands]
 * @property {Hand | null} [sleeve]
 * @property {Hand} [deck]
 * @property {[number, string]} [chips]
 * @property {string} [placard]
 * @property {[string, string, string] | null} [tally] The sum, the take, and how large it is.
 * @property {boolean} [counted]
 * @property {string} [banner]
 *
 * @typedef {object} Table The parts that last until a frame changes them.
 * @property {Shown | null} [screen] With one, nothing of the table is shown.
 * @property {Run | null} [run] With one, it has the felt.
 * @property {Record<string, string>} [colours]
 * @property {number} [pace]
 * @property {boolean} [sounds]
 * @property {number | null} [discards] How full the tray is, where the decks are to be judged.
 * @property {string[]} [trail] The addresses from home down to here.
 * @property {{tray?: Discards | null, placard?: string} | null} [exhibit] What a question is about.
 * @property {Hand | null} dealer
 * @property {Seat[]} seats
 * @property {string[]} lettering
 * @property {number} shoe The per cent of it that is left.
 * @property {string[]} heading
 * @property {boolean} watching
 * @property {Sheet | null} [parting] To show if the server is never reached again.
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
 * @property {boolean} [answered] It has nothing else, and follows the frames for one message.
 * @property {{line: string, share: number}} [progress] It has nothing else, and comes before them.
 * @property {boolean} [linger]
 * @property {number} [hold] Seconds.
 * @property {string} [sound]
 * @property {boolean} [bell]
 * @property {boolean} [chat]
 *
 * @typedef {{type: "frame"} & Partial<Table> & Happened} Frame
 * @typedef {{type: "goodbye", code: string, message: string}} Goodbye
 */

export {};
