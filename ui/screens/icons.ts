// The icons that the first screen does not need, as paths on a grid of 24.
export const BACK = "M19 12H5M11 6l-6 6 6 6";
export const DOWNLOAD = "M12 4v11M7 11l5 5 5-5M5 20h14";
export const FLAG = "M6 21V4M6 5h13l-3 4 3 4H6";
export const HEART = "M12 20C4 14 3 11 3 9a4.6 4.6 0 0 1 9-1 4.6 4.6 0 0 1 9 1c0 2-1 5-9 11z";
export const RIVALS =
  "M3 19h5a3 3 0 0 0 0-7H7a3 3 0 0 1 0-7h3M21 5h-3a3 3 0 0 0 0 7 3 3 0 0 1 0 7h-3";
export const CALENDAR = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
export const EYE = "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0";
export const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
