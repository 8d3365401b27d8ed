import { ChartLine } from "lucide-react";
import { useState } from "react";
import { api, dataOf } from "../../net/http";
import { useAnswer } from "../../net/useAnswer";
import { Answered, LineChart, Notice, Segmented } from "../../ui";
import { byPlayer, showChips, useNight } from "../night";

export function StackChart() {
  const { view, inHand, code, asMember } = useNight();
  const [measure, setMeasure] = useState<"stacks" | "results">("stacks");
  const answer = useAnswer(["stack chart", code, view.hand, inHand], () =>
    dataOf(api.GET("/api/rooms/{code}/holdem/chart", asMember)),
  );
  return (
    <Answered answer={answer}>
      {({ hands, lines }) =>
        hands.length < 2 ? (
          <Notice icon={ChartLine} title="Nothing to chart yet">
            Every stack is drawn here once a hand has been played.
          </Notice>
        ) : (
          <>
            <Segmented
              label="Chart"
              hideLabel
              value={measure}
              options={[
                { value: "stacks", label: "Stacks" },
                { value: "results", label: "Won and lost" },
              ]}
              onChange={setMeasure}
            />
            <LineChart
              label="Every player's chips through the night"
              xLabel="Hand"
              formatY={view.in_money ? (amount) => showChips(view, amount) : undefined}
              height={340}
              baseline={measure === "results" ? 0 : undefined}
              series={byPlayer(lines).map((line) => ({
                name: line.name,
                points: hands.flatMap((hand, index) => {
                  const chips = line[measure][index];
                  return typeof chips === "number" ? [[hand, chips] as const] : [];
                }),
              }))}
            />
          </>
        )
      }
    </Answered>
  );
}
