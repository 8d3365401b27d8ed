import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type MouseEvent, useId, useState } from "react";
import { classes } from "../classes";
import { Tooltip } from "./Tooltip";
import "./Button.css";

export type ButtonVariant = "primary" | "secondary" | "ghost" | "danger" | "sky";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: ButtonVariant;
  size?: "small" | "medium" | "large";
  icon?: LucideIcon;
  /** The key shown on the button. `useShortcuts` makes it work. */
  shortcut?: string;
  /** Disables the button, which stays focusable and says this when tapped or hovered. */
  disabledReason?: string | null | false;
  /** Ignores presses without looking disabled: while a request is out, say. */
  busy?: boolean;
  wide?: boolean;
}

/** The classes that make a link look like a button. */
export function buttonClass(variant: ButtonVariant = "secondary", size = "medium"): string {
  return `button button-${variant} button-${size}`;
}

export function Button({
  variant,
  size,
  icon: Icon,
  shortcut,
  disabledReason,
  busy,
  wide,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps) {
  const reasonId = useId();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  if (anchor && !disabledReason) setAnchor(null);

  function press(event: MouseEvent<HTMLButtonElement>) {
    if (!disabledReason && !busy) return onClick?.(event);
    event.preventDefault();
    setAnchor(event.currentTarget);
  }

  return (
    <>
      <button
        type="button"
        className={classes(buttonClass(variant, size), wide && "button-wide", className)}
        aria-disabled={disabledReason ? true : undefined}
        aria-describedby={disabledReason ? reasonId : undefined}
        aria-busy={busy || undefined}
        aria-keyshortcuts={shortcut}
        onClick={press}
        // Not on entering, which also happens when a button appears under a mouse at rest.
        onPointerMove={(event) =>
          disabledReason && event.pointerType === "mouse" && setAnchor(event.currentTarget)
        }
        onPointerLeave={(event) => event.pointerType === "mouse" && setAnchor(null)}
        onFocus={(event) => setAnchor(event.currentTarget)}
        onBlur={() => setAnchor(null)}
        {...rest}
      >
        {Icon && <Icon size="1.15em" aria-hidden />}
        {children}
        {shortcut && <kbd aria-hidden data-key={shortcut === "Enter" ? "↵" : shortcut} />}
      </button>
      {disabledReason && (
        <span id={reasonId} hidden>
          {disabledReason}
        </span>
      )}
      {disabledReason && anchor && (
        <Tooltip anchor={anchor} text={disabledReason} onDismiss={() => setAnchor(null)} />
      )}
    </>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, className, shortcut, ...rest }: IconButtonProps) {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      title={rest.disabledReason ? undefined : shortcut ? `${label} (${shortcut})` : label}
      className={classes("button-icon", className)}
      {...rest}
    />
  );
}
