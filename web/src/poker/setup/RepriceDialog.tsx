import type { Schema } from "../../net/types";
import { ConfirmDialog } from "../../ui";
import type { Closable } from "../dialogs";
import { money, useNight } from "../night";

interface Props extends Closable {
  preview: Schema<"SettingsPreview">;
  busy: boolean;
  onConfirm: () => void;
}

/** Asks before new settings change what people have already paid. */
export function RepriceDialog({ preview: { repriced, currency }, ...dialog }: Props) {
  const { view } = useNight();
  const change = (was: number, now: number, signed = false) => (
    <td className="number">
      <s className="muted">{money(was, view.currency, signed)}</s>
      <span className="sr-only"> becomes</span> {money(now, currency, signed)}
    </td>
  );
  return (
    <ConfirmDialog
      danger
      title="Change what has been paid?"
      confirmLabel="Reprice the night"
      {...dialog}
    >
      <p>The new price counts for every buy-in of the night, those already paid too.</p>
      <table className="data-table poker-results" aria-label="New amounts">
        <thead>
          <tr>
            <th>Player</th>
            <th className="number">Paid in</th>
            <th className="number">Result</th>
          </tr>
        </thead>
        <tbody>
          {repriced.map((line) => (
            <tr key={line.player}>
              <th>
                <bdi>{line.name}</bdi>
              </th>
              {change(line.paid_in, line.new_paid_in)}
              {change(line.result, line.new_result, true)}
            </tr>
          ))}
        </tbody>
      </table>
    </ConfirmDialog>
  );
}
