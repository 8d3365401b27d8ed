export { Button, type ButtonProps, buttonClass, IconButton } from "./buttons/Button";
export { MuteButton, useMuted } from "./buttons/MuteButton";
export { Chip, ChipStack } from "./cards/Chip";
export { CHIP_FACES } from "./cards/chips";
export { PlayingCard } from "./cards/PlayingCard";
export { cardName, SUIT_PATHS } from "./cards/suits";
export { classes } from "./classes";
export { download } from "./download";
export { AmountField } from "./fields/AmountField";
export {
  Field,
  type Option,
  Segmented,
  SelectField,
  Stepper,
  Switch,
  TextField,
} from "./fields/fields";
export { parseAmount } from "./fields/parseAmount";
export { Tabs } from "./fields/Tabs";
export { CountUp } from "./figures/CountUp";
export { KeyList } from "./figures/KeyList";
export { LineChart, type Series } from "./figures/LineChart";
export {
  counted,
  formatChips,
  formatCompact,
  formatDate,
  formatMoment,
  formatMoney,
  formatPercent,
  isoToday,
  toneOf,
  type Unit,
} from "./format";
export { useMediaQuery, useReducedMotion } from "./hooks/useMediaQuery";
export { type Size, useSize } from "./hooks/useSize";
export { readStored, useStored, writeStored } from "./hooks/useStored";
export { useTitle } from "./hooks/useTitle";
export { Announcer, announce } from "./overlays/Announcer";
export { Banner, BannerSlot } from "./overlays/Banner";
export { CopyButton } from "./overlays/CopyButton";
export { ConfirmDialog, Dialog } from "./overlays/Dialog";
export { Menu, type MenuItem } from "./overlays/Menu";
export { anyModalOpen } from "./overlays/modal";
export { readingTime, Toasts, toast } from "./overlays/Toasts";
export { type Answer, Answered, type AnsweredProps, Refused } from "./page/Answered";
export { LobbyLink } from "./page/LobbyLink";
export { Logo } from "./page/Logo";
export { NeedsRecentBrowser } from "./page/NeedsRecentBrowser";
export { Loading, Notice, Page } from "./page/Page";
export { guardPresses } from "./presses/guard";
export { useShortcuts } from "./presses/useShortcuts";
export { playSound, type Sound } from "./sound";
