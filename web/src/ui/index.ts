export { AmountField } from "./AmountField";
export { Announcer, announce } from "./Announcer";
export { Answered, type AnsweredProps, Refused } from "./Answered";
export { Button, type ButtonProps, buttonClass, IconButton } from "./Button";
export { Chip, ChipStack } from "./Chip";
export { CopyButton } from "./CopyButton";
export { CountUp } from "./CountUp";
export { CHIP_FACES } from "./chips";
export { classes } from "./classes";
export { ConfirmDialog, Dialog } from "./Dialog";
export { download } from "./download";
export { Field, type Option, Segmented, SelectField, Stepper, Switch, TextField } from "./fields";
export {
  counted,
  formatChips,
  formatCompact,
  formatMoment,
  formatMoney,
  formatPercent,
  toneOf,
  type Unit,
} from "./format";
export { KeyList } from "./KeyList";
export { LineChart, type Series } from "./LineChart";
export { Logo } from "./Logo";
export { Menu, type MenuItem } from "./Menu";
export { MuteButton, useMuted } from "./MuteButton";
export { Loading, Notice, Page } from "./Page";
export { PlayingCard } from "./PlayingCard";
export { type ParsedAmount, parseAmount } from "./parseAmount";
export { playSound, type Sound } from "./sound";
export { cardName, SUIT_PATHS } from "./suits";
export { Tabs } from "./Tabs";
export { readingTime, Toasts, toast } from "./Toasts";
export { useInert } from "./useInert";
export { useMediaQuery, useReducedMotion } from "./useMediaQuery";
export { useShortcuts } from "./useShortcuts";
export { type Size, useSize } from "./useSize";
export { readStored, useStored, writeStored } from "./useStored";
export { useTitle } from "./useTitle";
