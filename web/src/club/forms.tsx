import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { randomHex } from "../net/random";
import { useSubmission } from "../net/useSubmission";
import { MoneyField, Problem, useOnEdit } from "../poker/forms";
import { Button, ConfirmDialog, Dialog, SelectField, TextField } from "../ui";
import { type ClubCommand, useClub } from "./club";

interface FormProps extends Pick<ComponentProps<typeof Dialog>, "title" | "size" | "unsaved"> {
  label: string;
  /** What to send, or a sentence that says what is still missing. */
  command: ClubCommand | string;
  /** Buttons before the main one. */
  others?: ReactNode;
  onClose?: () => void;
  onDone?: () => void;
  children: ReactNode;
}

/** A form whose result is one command. It stays open with the reason if that is refused. */
export function CommandDialog(props: FormProps) {
  const club = useClub();
  const { label, command, others, onClose = club.close, onDone = onClose, ...dialog } = props;
  // One id for the dialog, so that trying again after a lost answer enters nothing twice.
  const [id] = useState(() => randomHex(8));
  const [missing, setMissing] = useState<string>();
  const submit = useRef<HTMLButtonElement>(null);
  const { run, busy, error, forgetError } = useSubmission(async () => {
    // An amount that cannot be read looks empty to the form, and must not be saved as nothing.
    const unread = submit.current?.form?.querySelector("[data-invalid], .amount-question");
    unread?.scrollIntoView({ block: "center" });
    if (unread) return setMissing("One of the amounts needs another look.");
    if (typeof command === "string") return setMissing(command);
    setMissing(undefined);
    await club.command({ id, ...command });
    onDone();
  });
  useOnEdit(JSON.stringify(command), () => {
    setMissing(undefined);
    forgetError();
  });
  const actions = (
    <>
      <Problem>{missing ?? error}</Problem>
      {others}
      <Button ref={submit} type="submit" variant="primary" busy={busy}>
        {label}
      </Button>
    </>
  );
  return <Dialog {...dialog} {...{ actions, onClose }} onSubmit={run} />;
}

interface AskProps {
  title: string;
  label: string;
  danger?: boolean;
  act: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks first, and closes once it is done. */
export function AskFirst({ label, act, children, ...dialog }: AskProps) {
  const { run, busy, error } = useSubmission(() => act().then(dialog.onClose));
  return (
    <ConfirmDialog {...dialog} confirmLabel={label} busy={busy} onConfirm={run}>
      <p>{children}</p>
      <Problem>{error}</Problem>
    </ConfirmDialog>
  );
}

interface PersonFieldProps {
  label: string;
  /** What the choice of nobody is called. Its value is 0. */
  nobody?: string;
  except?: number;
  hint?: string;
  hideLabel?: boolean;
  value: number;
  onChange: (person: number) => void;
}

export function PersonField({ nobody = "Choose…", except, ...field }: PersonFieldProps) {
  const options = useClub()
    .people.filter(({ id }) => id !== except)
    .map(({ id, label }) => ({ value: id, label }));
  return <SelectField {...field} options={[{ value: 0, label: nobody }, ...options]} />;
}

/** An amount in the club's currency. */
export function ClubMoneyField(props: Omit<ComponentProps<typeof MoneyField>, "currency">) {
  return <MoneyField currency={useClub().club.currency} {...props} />;
}

export function DayField(props: Omit<ComponentProps<typeof TextField>, "type">) {
  return <TextField type="date" min="1900-01-01" max="2199-12-31" {...props} />;
}

/** Points or knock-outs as they are typed: `2.5` or `2,5`. NaN if it is no number, null if empty. */
export function readNumber(typed: string): number | null {
  const text = typed.trim().replace("−", "-");
  if (text === "") return null;
  return /^-?(\d+([.,]\d{1,2}|\.\d+)?|[.,]\d+)$/.test(text) ? +text.replace(",", ".") : Number.NaN;
}
