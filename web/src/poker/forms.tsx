import { type ComponentProps, type ReactNode, useState } from "react";
import { useAttempt } from "../net/useSubmission";
import { AmountField, ConfirmDialog } from "../ui";
import type { Closable } from "./dialogs";
import { type Currency, type NightCommand, useNight } from "./night";
import "./forms.css";

/** Sends a dialog's command once, and closes the dialog or keeps the reason why not. */
export function useSubmit(onDone: () => void) {
  const { attempt } = useNight();
  const { run, ...state } = useAttempt();
  const submit = (command: NightCommand, seen?: number) =>
    run(() => attempt(command, seen), onDone);
  return { submit, ...state };
}

/** For forgetting a refusal once what was refused has been edited. */
export function useOnEdit(written: string, forget: () => void) {
  const [seen, setSeen] = useState(written);
  if (seen === written) return;
  setSeen(written);
  forget();
}

export function Problem({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <p className="poker-problem" role="alert">
      {children}
    </p>
  );
}

interface ConfirmProps extends Closable {
  title: string;
  label: string;
  command: NightCommand;
  danger?: boolean;
  onDone?: () => void;
  children?: ReactNode;
}

/** Asks before sending a command, which then answers the table as it was when asked. */
export function Confirm(props: ConfirmProps) {
  const { title, label, command, danger, onClose, onDone = onClose, children } = props;
  const [seen] = useState(useNight().view.version);
  const { submit, busy, error } = useSubmit(onDone);
  return (
    <ConfirmDialog
      {...{ title, danger, busy, onClose }}
      confirmLabel={label}
      onConfirm={() => submit(command, seen)}
    >
      {children && <p>{children}</p>}
      <Problem>{error}</Problem>
    </ConfirmDialog>
  );
}

type AmountProps = Omit<ComponentProps<typeof AmountField>, "unit">;

/** A stack, a bet or a top-up: typed as money on a night in money, and as chips otherwise. */
export function ChipsField(props: AmountProps) {
  const { tournament, buy_in_chips: chips, buy_in_price, currency, in_money } = useNight().view;
  if (in_money) return <MoneyField currency={currency} {...props} />;
  const cents = currency.decimals ? buy_in_price : buy_in_price * 100;
  const rate = tournament || !cents ? undefined : { chips, cents };
  return <AmountField unit="chips" rate={rate} symbol={rate && currency.symbol} {...props} />;
}

/** Whole chips or things, whatever the night is counted in. */
export function CountField(props: AmountProps) {
  return <AmountField unit="chips" {...props} />;
}

/** A currency with no cents is typed as chips are, and its label has the sign. */
function moneyProps({ decimals, symbol }: Currency, label: string) {
  return decimals
    ? ({ unit: "cents", symbol, label } as const)
    : ({ unit: "chips", symbol, label: `${label} (${symbol.trim()})` } as const);
}

/** The same for a stake of a night that is being set up, in money or in chips. */
export function stakeProps(inMoney: boolean, currency: Currency, label: string) {
  return inMoney ? moneyProps(currency, label) : ({ unit: "chips", label } as const);
}

export function MoneyField({ currency, ...field }: AmountProps & { currency: Currency }) {
  return <AmountField {...field} {...moneyProps(currency, field.label)} />;
}
