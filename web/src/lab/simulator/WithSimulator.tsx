import { PowerOff } from "lucide-react";
import type { ReactNode } from "react";
import { api, dataOf } from "../../net/http";
import { UNCHANGING, useAnswer } from "../../net/useAnswer";
import { Notice } from "../../ui";
import { LabAnswer } from "../page/LabAnswer";

interface WithSimulatorProps {
  /** The command that does the same work. */
  command: string;
  /** Given the operator's cap on rounds. */
  children: (most: number) => ReactNode;
}

export function WithSimulator({ command, children }: WithSimulatorProps) {
  const ask = () => dataOf(api.GET("/api/analysis/limits"));
  return (
    <LabAnswer answer={useAnswer(["lab limits"], ask, UNCHANGING)}>
      {({ max_simulation_rounds: most }) =>
        most ? (
          children(most)
        ) : (
          <div className="panel">
            <Notice icon={PowerOff} title="This server runs no simulations">
              Whoever runs it has switched them off. On your own computer,{" "}
              <code>feltside {command}</code> does the same with no limit.
            </Notice>
          </div>
        )
      }
    </LabAnswer>
  );
}
