import { RefreshCw } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button, Notice } from "./ui";

/** What shows when a screen fails to load or to draw, as after an upgrade of the server. */
export class Crashed extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (!this.state.failed) return this.props.children;
    const reload = (
      <Button variant="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    );
    return (
      <Notice screen icon={RefreshCw} title="This screen could not be drawn" actions={reload}>
        Your game is saved on the server. Reload to carry on from where you were.
      </Notice>
    );
  }
}
