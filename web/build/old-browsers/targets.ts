/**
 * The oldest browsers that the lobby, joining and poker work on: televisions of 2023, iPhones
 * left on iOS 15, and a Firefox of the same age.
 */
export const OLDEST = { chrome: 94, safari_ios: 15, firefox: 94 } as const;

export const BUILD_TARGET = [
  `chrome${OLDEST.chrome}`,
  `ios${OLDEST.safari_ios}`,
  `safari${OLDEST.safari_ios}`,
  `firefox${OLDEST.firefox}`,
];
