import type { Schema } from "../../net/types";
import { counted, formatMoney, LineChart } from "../../ui";
import { Figure, Figures } from "../page/Figures";
import { Section } from "../page/Section";

type Props = { winnings: Schema<"Winnings"> };

const money = (cents: number) => formatMoney(cents, { signed: true });

/** The result, then the three parts that add up to it. */
export function Totals({ winnings }: Props) {
  const { net, luck, house_take, mistakes_cost, rounds, wagered } = winnings;
  return (
    <Figures>
      <Figure
        label="Result"
        tone={net}
        note={`${counted(rounds, "round")}, ${formatMoney(wagered)} bet`}
      >
        {money(net)}
      </Figure>
      <Figure label="Luck" tone={luck} note={`Cards ${luck < 0 ? "worse" : "better"} than average`}>
        {money(luck)}
      </Figure>
      <Figure label={house_take < 0 ? "Your edge" : "House edge"} note="Of the shoes you bet into">
        {money(-house_take)}
      </Figure>
      <Figure label="Mistakes" tone={-mistakes_cost} note="What they cost on average">
        {money(-mistakes_cost)}
      </Figure>
    </Figures>
  );
}

const LINES = [
  ["actual", "Real"],
  ["expected", "Expected"],
  ["flawless", "Without mistakes"],
] as const;

export function LuckAndPlay({ winnings }: Props) {
  const series = LINES.map(([line, name]) => ({
    name,
    colour: line === "flawless" ? "#74dba0" : undefined,
    points: winnings.bankroll.map((point) => [point.rounds, point[line]] as const),
  }));
  return (
    <Section title="Real against expected">
      <p>{winnings.luck_in_words}</p>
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

export function PracticeShoes({ practice }: { practice: Schema<"PracticeRounds"> }) {
  const { rounds, wagered, net, mistakes_cost } = practice;
  return (
    <Section
      title="Practice shoes"
      note="Their cards were set up beforehand, so they say nothing about luck or the edge. Only your decisions in them count."
    >
      <Figures>
        <Figure label="Result" note={`${counted(rounds, "round")}, ${formatMoney(wagered)} bet`}>
          {money(net)}
        </Figure>
        <Figure label="Mistakes" tone={-mistakes_cost} note="What they cost on average">
          {money(-mistakes_cost)}
        </Figure>
      </Figures>
    </Section>
  );
}
