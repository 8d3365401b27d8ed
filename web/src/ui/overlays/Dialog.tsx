import { FloatingFocusManager, FloatingOverlay, useFloating } from "@floating-ui/react";
import { X } from "lucide-react";
import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { createPortal } from "react-dom";
import { Button, IconButton } from "../buttons/Button";
import { classes } from "../classes";
import { useModal } from "./modal";
import "./Dialog.css";

const DOUBLE_TAP_MS = 300;

export interface DialogProps {
  /** Leave it out to show the dialog for as long as it is rendered. */
  open?: boolean;
  title: string;
  /** Without it the dialog has no close button and ignores Escape. */
  onClose?: () => void;
  /** Makes the dialog a form: Enter and a `type="submit"` action call this. */
  onSubmit?: () => void;
  /** Buttons along the bottom, the main one last. */
  actions?: ReactNode;
  size?: "small" | "medium" | "large";
  className?: string;
  children?: ReactNode;
}

/** A modal dialog, and a bottom sheet on phones. Focus starts on any `autoFocus` control. */
export function Dialog({ open = true, ...rest }: DialogProps) {
  return open ? createPortal(<OpenDialog {...rest} />, document.body) : null;
}

function OpenDialog(props: DialogProps) {
  const { title, onClose, onSubmit, actions, size = "medium", className, children } = props;
  const titleId = useId();
  const { refs, context } = useFloating({ open: true });
  const panel = useRef<HTMLDivElement>(null);
  const isTopmost = useModal();

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!isTopmost() || event.defaultPrevented) return;
    if (event.key === "Escape") onClose?.();
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });

  // The second half of a double tap on the opener must neither confirm nor dismiss the dialog.
  const [shielded, setShielded] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShielded(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);

  useLayoutEffect(() => {
    if (!panel.current?.contains(document.activeElement)) panel.current?.focus();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const content = (
    <>
      <div className="dialog-body" tabIndex={onSubmit || size === "small" ? undefined : 0}>
        {children}
      </div>
      {actions && <div className="dialog-actions">{actions}</div>}
    </>
  );

  // Not <dialog>.showModal(): that would also silence the toasts and the live region.
  return (
    <FloatingFocusManager
      context={context}
      outsideElementsInert
      initialFocus={-1}
      returnFocus={false}
      closeOnFocusOut={false}
    >
      <FloatingOverlay
        className="dialog-layer"
        ref={refs.setFloating}
        lockScroll
        style={{ overflow: "visible" }}
      >
        <div className="dialog-backdrop" aria-hidden onClick={onClose} />
        <div
          className={classes("dialog", `dialog-${size}`, className)}
          role="dialog"
          aria-modal
          aria-labelledby={titleId}
          tabIndex={-1}
          ref={panel}
        >
          <div className="dialog-head">
            <h2 id={titleId}>{title}</h2>
            {onClose && <IconButton icon={X} label="Close" onClick={onClose} />}
          </div>
          {onSubmit ? (
            <form
              noValidate
              onSubmit={(event) => {
                event.preventDefault();
                event.stopPropagation();
                onSubmit();
              }}
            >
              {content}
            </form>
          ) : (
            content
          )}
        </div>
        {shielded && (
          <div
            className="dialog-shield"
            aria-hidden
            onMouseDown={(event) => event.preventDefault()}
          />
        )}
      </FloatingOverlay>
    </FloatingFocusManager>
  );
}

export interface ConfirmDialogProps {
  open?: boolean;
  title: string;
  confirmLabel: string;
  /** Shows the action in red, and starts with the focus on Cancel. */
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps) {
  const { confirmLabel, danger, busy, onConfirm, ...dialog } = props;
  const actions = (
    <>
      <Button autoFocus={danger} onClick={dialog.onClose}>
        Cancel
      </Button>
      <Button
        autoFocus={!danger}
        variant={danger ? "danger" : "primary"}
        busy={busy}
        onClick={onConfirm}
      >
        {confirmLabel}
      </Button>
    </>
  );
  return <Dialog size="small" actions={actions} {...dialog} />;
}
