import type { Schema } from "../../net/types";
import { counted, formatMoney, LineChart } from "../../ui";
import { Figure, Figures } from "../page/Figures";
import { Section } from "../page/Section";

type Props = { review: Schema<"Review"> };

const money = (cents: number) => formatMoney(cents, { signed: true });

/** The result, then the three parts that add up to it. */
export function Totals({ review }: Props) {
  const { net, luck, house_take, overall, rounds, wagered } = review;
  return (
    <Figures>
      <Figure
        label="Result"
        tone={net}
        note={`${counted(rounds, "round")}, ${formatMoney(wagered)} bet`}
      >
        {money(net)}
      </Figure>
      <Figure label="Luck" tone={luck} note="What the cards did">
        {money(luck)}
      </Figure>
      <Figure label="House edge" note="What the rules take">
        {money(-house_take)}
      </Figure>
      <Figure
        label="Mistakes"
        tone={-overall.cost}
        note={`${overall.mistakes} in ${counted(overall.decisions, "decision")}`}
      >
        {money(-overall.cost)}
      </Figure>
    </Figures>
  );
}

const LINES = [
  ["actual", "Real"],
  ["expected", "Expected"],
  ["flawless", "Without mistakes"],
] as const;

export function LuckAndPlay({ review }: Props) {
  const series = LINES.map(([line, name]) => ({
    name,
    colour: line === "flawless" ? "#74dba0" : undefined,
    points: review.bankroll.map((point) => [point.rounds, point[line]] as const),
  }));
  return (
    <Section
      title="Real against expected"
      note="Expected is what the house edge and your mistakes would leave. The gap to the real line is luck."
    >
      <LineChart
        label="Winnings, real and expected"
        xLabel="Rounds"
        series={series}
        formatY={money}
        baseline={0}
        height={300}
      />
    </Section>
  );
}
