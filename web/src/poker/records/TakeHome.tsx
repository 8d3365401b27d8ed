import { Download } from "lucide-react";
import { api, dataOf, reasonOf } from "../../net/http";
import { utcOffset } from "../../net/routes/clubs";
import { CopyButton, counted, download, formatDate, Menu, toast, toneOf } from "../../ui";
import { ShareButton } from "../../ui/share/ShareButton";
import type { Shareable, ShareLine } from "../../ui/share/shareable";
import { useGameClub, useMovedOn } from "../club/useGameClub";
import type { Payment, Settlement, SettlementProps } from "../money/settlement";
import { money, type NightView, useNight } from "../night";

/** The room's own text knows nothing of what was paid in the club. */
function textOf({ text }: Settlement, movedOn: Payment[]): string {
  if (movedOn.length === 0) return text;
  const heading = "Since paid in whole or in part, or netted into a later game:";
  return [text.trimEnd(), "", heading, ...movedOn.map((each) => each.text)].join("\n");
}

function nightToShare(
  view: NightView,
  settlement: Settlement,
  movedOn: Payment[],
  club?: string,
): Shareable {
  const { lines, payments, balances, currency, final, why_not_settle } = settlement;
  const nameOf = (id: number) => balances.find(({ player }) => player === id)?.name ?? "";
  const playing = (view.real_chips?.players ?? []).filter(({ status }) => status === "playing");

  function resultLine({ player, name, paid_in, paid_out, result }: (typeof lines)[0]): ShareLine {
    const rank = view.tournament
      ? view.tournament.places.find((each) => each.player === player)?.place
      : final && 1 + lines.filter((other) => other.result > result).length;
    const paid = `in ${money(paid_in, currency)}`;
    // Real chips have no result until they are counted, and the count adds up.
    if (playing.some((each) => each.player === player) && !view.ended) {
      return { name, detail: `${paid}, still playing`, figure: "–" };
    }
    if (why_not_settle && !playing.length) return { name, detail: paid, figure: "–" };
    const detail = `${paid}, out ${money(paid_out, currency)}`;
    const figure = money(result, currency, true);
    return { rank: rank || null, name, detail, figure, tone: toneOf(result) };
  }

  const toPay = payments.map(
    (each): ShareLine => ({
      name: nameOf(each.payer),
      to: nameOf(each.payee),
      figure: money(each.amount, currency),
      ...(each.entry !== null && { detail: "paid", tone: "muted" }),
      ...(movedOn.includes(each) && { detail: "see the club's debts", tone: "muted" }),
    }),
  );
  const oldDebts = settlement.old_debts.map(
    ({ payer, payee, amount }): ShareLine => ({
      name: nameOf(payer),
      to: nameOf(payee),
      figure: money(amount, currency),
      tone: "muted",
    }),
  );
  return {
    from: club ?? (view.tournament ? "Poker tournament" : "Poker night"),
    title: final ? "Results" : "Results so far",
    about: `${formatDate(settlement.opened_at)} · ${counted(lines.length, "player")}`,
    sections: [
      { lines: lines.map(resultLine) },
      {
        heading: "Who pays whom",
        lines: toPay,
        otherwise: why_not_settle ? "The chips are still to be counted." : "Nobody owes anything.",
      },
      // Without them the payments would not seem to match the results.
      ...(oldDebts.length > 0 ? [{ heading: "Old debts included", lines: oldDebts }] : []),
    ],
    text: textOf(settlement, movedOn),
  };
}

/** The night's result for the group chat, or for a spreadsheet. */
export function TakeHome({ settlement }: SettlementProps) {
  const { view, code, asMember } = useNight();
  const club = useGameClub();
  const movedOn = settlement.payments.filter(useMovedOn());
  async function save(kind: "xlsx" | "csv") {
    const asFile = { ...asMember, parseAs: "blob" } as const;
    const params = { ...asMember.params, query: { utc_offset: utcOffset() } };
    try {
      const file = await dataOf(
        kind === "csv"
          ? api.GET("/api/rooms/{code}/holdem/ledger.csv", asFile)
          : api.GET("/api/rooms/{code}/holdem/ledger.xlsx", { ...asFile, params }),
      );
      download(`poker-night-${code}.${kind}`, file);
    } catch (error) {
      toast(reasonOf(error), "error");
    }
  }
  return (
    <div className="poker-extras">
      <ShareButton what={() => nightToShare(view, settlement, movedOn, club?.name)} />
      <CopyButton text={textOf(settlement, movedOn)}>Copy as text</CopyButton>
      <Menu
        label="Download"
        icon={Download}
        items={[
          { label: "Download for Excel", onSelect: () => save("xlsx") },
          { label: "Download CSV", onSelect: () => save("csv") },
        ]}
      />
    </div>
  );
}
