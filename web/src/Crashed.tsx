import { RefreshCw, WifiOff } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button, buttonClass, Notice } from "./ui";

const failedLoads = new WeakSet<object>();
addEventListener("vite:preloadError", ({ payload }) => failedLoads.add(payload));

type Failure = { failed?: "load" | "draw" };

interface CrashedProps {
  /** Another address gets another try. */
  address: string;
  children: ReactNode;
}

/** What shows when a screen fails to load, as after an upgrade of the server, or to draw. */
export class Crashed extends Component<CrashedProps, Failure> {
  state: Failure = {};

  static getDerivedStateFromError(error: object) {
    return { failed: failedLoads.has(error) ? "load" : "draw" };
  }

  componentDidUpdate({ address }: CrashedProps, { failed }: Failure) {
    if (failed && address !== this.props.address) this.setState({ failed: undefined });
  }

  render() {
    const { failed } = this.state;
    if (!failed) return this.props.children;
    const actions = (
      <>
        <a href="/" className={buttonClass()}>
          Go to the lobby
        </a>
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </>
    );
    return failed === "load" ? (
      <Notice screen icon={WifiOff} title="This screen could not be loaded" actions={actions}>
        The connection dropped, or Feltside has been updated. Your game is saved on the server.
      </Notice>
    ) : (
      <Notice screen icon={RefreshCw} title="This screen could not be drawn" actions={actions}>
        Your game is saved on the server. Reload to carry on from where you were. If it happens
        again, try a newer browser.
      </Notice>
    );
  }
}
