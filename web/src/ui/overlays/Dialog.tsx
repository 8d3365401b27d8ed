import { FloatingFocusManager, FloatingOverlay, useFloating } from "@floating-ui/react";
import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Button, IconButton } from "../buttons/Button";
import { classes } from "../classes";
import { useModal } from "./modal";
import "./Dialog.css";

export interface DialogProps {
  /** Leave it out to show the dialog for as long as it is rendered. */
  open?: boolean;
  title: string;
  /** Without it the dialog has no close button and ignores Escape and Back. */
  onClose?: () => void;
  /** Makes the dialog a form: Enter and a `type="submit"` action call this. */
  onSubmit?: () => void;
  /** Closing would lose work, so it asks first. By default, once any field of a form is changed. */
  unsaved?: boolean;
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
  const [edited, setEdited] = useState(false);
  const [asking, setAsking] = useState(false);
  const dismiss = () => (onClose && (props.unsaved ?? edited) ? setAsking(true) : onClose?.());
  useModal(dismiss);

  useLayoutEffect(() => {
    if (!panel.current?.contains(document.activeElement)) panel.current?.focus();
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
        <div className="dialog-backdrop" aria-hidden onClick={dismiss} />
        <div
          className={classes("dialog", `dialog-${size}`, className)}
          role="dialog"
          aria-modal
          aria-labelledby={titleId}
          tabIndex={-1}
          ref={panel}
          onInput={({ target, currentTarget }) => {
            // React also passes up the events of a dialog within this one.
            if (currentTarget.contains((target as HTMLInputElement).form)) setEdited(true);
          }}
          // Only from a form among the children, which is sent while the dialog stays open.
          onSubmit={() => setEdited(false)}
        >
          <div className="dialog-head">
            <h2 id={titleId}>{title}</h2>
            {onClose && <IconButton icon={X} label="Close" onClick={dismiss} />}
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
        <ConfirmDialog
          danger
          open={asking}
          title="Discard your changes?"
          confirmLabel="Discard"
          cancelLabel="Keep editing"
          onConfirm={() => onClose?.()}
          onClose={() => setAsking(false)}
        />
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
  cancelLabel?: string;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps) {
  const { confirmLabel, cancelLabel = "Cancel", danger, busy, onConfirm, ...dialog } = props;
  const actions = (
    <>
      <Button autoFocus={danger} onClick={dialog.onClose}>
        {cancelLabel}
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
