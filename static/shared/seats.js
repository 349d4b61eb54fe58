export const NAMES = { paul: "Paul", carol: "Carol" };

/** @type {Seat[]} */
export const SEATS = ["paul", "carol"];

/** @param {Seat} seat @returns {Seat} */
export const other = (seat) => (seat === "paul" ? "carol" : "paul");

/** "You", where the viewer has this seat and no other. @param {Seat} seat @param {Seat[]} mine */
export const subject = (seat, mine) => (mine.join() === seat ? "You" : NAMES[seat]);
