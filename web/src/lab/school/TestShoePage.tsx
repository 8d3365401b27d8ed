import { ChevronRight, ClipboardCheck } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { savedTable } from "../../net/browserStorage";
import { useProgress } from "../../net/routes/school";
import { Button, counted, formatMoment, formatMoney, Page, Stepper, Switch } from "../../ui";
import { Section } from "../page/Section";
import { RulesBar, type Studied, WithStudiedRules } from "../rules/StudiedRules";
import { DeclaredLine } from "../strategy/DeclaredLine";
import { inWords, type Strategy, useDeclared } from "../strategy/declared";
import { usePracticeTable } from "../strategy/usePracticeTable";

const USUAL_BET = 1000;
const LOWEST_MAXIMUM = 50_000;
/** In top bets: enough that no shoe ends for want of money. */
const BANKROLL = 100;

export function TestShoePage({ taught }: { taught: Strategy }) {
  return (
    <Page
      title="A test shoe"
      lead="One shoe at casino speed, with no hints and no totals. A counter is asked for the running count along the way, and a report comes at the end."
      back={{ href: "/school", label: "School" }}
    >
      <WithStudiedRules>{(studied) => <Terms {...{ studied, taught }} />}</WithStudiedRules>
      <EarlierShoes />
    </Page>
  );
}

function Terms({ studied, taught }: { studied: Studied; taught: Strategy }) {
  const declared = useDeclared().value;
  const [others, setOthers] = useState(2);
  const [counting, setCounting] = useState(true);
  const { sitDown, keyDialog } = usePracticeTable();
  const { rules } = studied;

  function begin() {
    const strategy = !declared?.strategy && counting ? taught : undefined;
    const bets = (declared?.strategy ?? strategy)?.ramp?.steps.map(({ bet }) => bet) ?? [USUAL_BET];
    const [min_bet, top] = [Math.min(...bets), Math.max(...bets)];
    const limits = { min_bet, max_bet: Math.max(top, LOWEST_MAXIMUM) };
    sitDown({ rules, strategy, ...limits, bankroll: BANKROLL * top, players: others + 1 }, true);
  }

  return (
    <section className="panel stack" aria-label="The test's terms">
      {declared?.strategy === null ? (
        <Switch
          label="Count as the school teaches"
          hint={`Hi-Lo, ${inWords(taught)}. The coach then grades you on that, until you change what you play.`}
          checked={counting}
          onChange={setCounting}
        />
      ) : (
        <DeclaredLine rules={rules} />
      )}
      <RulesBar {...studied} />
      <div className="shoe-begin">
        <Stepper label="Computer players" min={0} max={6} value={others} onChange={setOthers} />
        <Button
          variant="primary"
          size="large"
          icon={ClipboardCheck}
          busy={!declared}
          disabledReason={rules.continuous_shuffle && "A continuous shuffler cannot be counted."}
          onClick={begin}
        >
          Begin the test
        </Button>
      </div>
      {keyDialog}
    </section>
  );
}

function EarlierShoes() {
  const shoes = useProgress().value?.test_shoes.filter(
    ({ code, summary }) => summary?.rounds ?? savedTable(code),
  );
  if (!shoes?.length) return null;
  return (
    <Section title="Your test shoes">
      <ol className="school-lessons">
        {shoes.map(({ code, summary }) => (
          <li key={code}>
            <Link href={summary ? `/school/test-shoe/${code}` : `/r/${code}`}>
              <span>
                <b>
                  {summary
                    ? `Errors cost ${formatMoney(summary.cost_an_hour)} an hour`
                    : "Unfinished"}
                </b>{" "}
                <small>
                  {summary
                    ? `${formatMoment(summary.at)}, ${counted(summary.rounds, "round")}`
                    : "Go back to its table"}
                </small>
              </span>
              <ChevronRight size={18} aria-hidden />
            </Link>
          </li>
        ))}
      </ol>
    </Section>
  );
}
