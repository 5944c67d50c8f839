/** The queen's crown as an SVG path in a square of side 24: the logo, and the piece on the board. */
export const crownPath = "M6.9 15 5 7.9l4.3 3.2L12 5.4l2.7 5.7L19 7.9 17.1 15zM7 16.2h10v1.9H7z";
