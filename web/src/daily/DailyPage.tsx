import { useEffect, useState } from "react";
import { type DailyShoe, useDailyShoe } from "../net/routes/daily";
import { Answered, Page, writeStored } from "../ui";
import { DailyResult } from "./DailyResult";
import { DailyTable } from "./DailyTable";
import { dayInWords } from "./words";
import "./daily.css";

type Daily = ReturnType<typeof useDailyShoe>;

function Day({ shoe, daily }: { shoe: DailyShoe; daily: Daily }) {
  /** How many finished hands the player has moved on from. */
  const [passed, setPassed] = useState(shoe.played.length);
  const begun = shoe.decisions > 0;
  useEffect(() => {
    if (begun) writeStored("plays-daily", true);
  }, [begun]);
  if (passed >= shoe.length) return <DailyResult shoe={shoe} />;
  return (
    <DailyTable
      shoe={shoe}
      finished={passed < shoe.played.length ? shoe.played.at(-1) : undefined}
      onPlay={(action) => daily.play(shoe, action)}
      onStale={daily.answer.retry}
      onNext={() => setPassed(shoe.played.length)}
    />
  );
}

export default function DailyPage() {
  const daily = useDailyShoe();
  const day = daily.answer.value?.day;
  return (
    <Page title="The daily shoe" lead={day ? dayInWords(day) : "Today"} className="daily">
      <Answered answer={daily.answer}>
        {(shoe) => <Day key={shoe.day} shoe={shoe} daily={daily} />}
      </Answered>
    </Page>
  );
}
