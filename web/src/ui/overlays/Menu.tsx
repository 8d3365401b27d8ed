import { useInteractions, useListNavigation } from "@floating-ui/react";
import { Check, EllipsisVertical, type LucideIcon } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Button, type ButtonVariant, IconButton } from "../buttons/Button";
import { useAnchored } from "../buttons/useAnchored";
import { classes } from "../classes";
import { useDismissal } from "./modal";

import "./Menu.css";

export interface MenuItem {
  label: string;
  onSelect: () => void;
  icon?: LucideIcon;
  shortcut?: string;
  disabledReason?: string | null | false;
  danger?: boolean;
  /** Set, true or false, on an item that switches something on and off. */
  checked?: boolean;
  /** Draws a rule above the item. */
  startsGroup?: boolean;
}

export interface MenuProps {
  label: string;
  /** Items that are false or null are left out, so `isHost && {...}` works. */
  items: (MenuItem | false | null | undefined)[];
  icon?: LucideIcon;
  /** Shows the label on the button, beside the icon. */
  showLabel?: boolean;
  variant?: ButtonVariant;
  className?: string;
}

export function Menu({ label, items, icon = EllipsisVertical, showLabel, ...look }: MenuProps) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const trigger = {
    ...look,
    icon,
    "aria-haspopup": "menu" as const,
    "aria-expanded": anchor !== null,
    onClick: (event: MouseEvent<HTMLElement>) => setAnchor(event.currentTarget),
  };
  // Only the keyboard gets the focus back: after a click, Enter is the table's key again.
  const close = (byKeyboard: boolean) => {
    anchor?.focus();
    if (!byKeyboard) anchor?.blur();
    setAnchor(null);
  };
  const shown = items.filter((item) => !!item);
  return (
    <>
      {showLabel ? (
        <Button {...trigger}>{label}</Button>
      ) : (
        <IconButton label={label} {...trigger} />
      )}
      {anchor &&
        createPortal(
          <Popover label={label} items={shown} anchor={anchor} close={close} />,
          document.body,
        )}
    </>
  );
}

const NONE: number[] = [];

interface PopoverProps {
  label: string;
  items: MenuItem[];
  anchor: HTMLElement;
  close: (byKeyboard: boolean) => void;
}

function Popover({ label, items, anchor, close }: PopoverProps) {
  const { refs, floatingStyles, context } = useAnchored(anchor, "bottom-end");
  const listRef = useRef<(HTMLElement | null)[]>([]);
  const [activeIndex, onNavigate] = useState<number | null>(0);
  const { getFloatingProps, getItemProps } = useInteractions([
    useListNavigation(context, {
      listRef,
      activeIndex,
      onNavigate,
      loop: true,
      focusItemOnHover: false,
      // A disabled item is still reached, so that its reason can be read.
      disabledIndices: NONE,
    }),
  ]);
  // At once, or the next key could reach the table's shortcuts.
  useLayoutEffect(() => listRef.current[0]?.focus(), []);
  useDismissal(() => close(false));

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape" && event.key !== "Tab") return;
    event.preventDefault();
    close(true);
  }

  return (
    <div className="menu-layer">
      <div className="menu-backdrop" aria-hidden onClick={() => close(false)} />
      <div
        className="menu"
        role="menu"
        aria-label={label}
        ref={refs.setFloating}
        style={floatingStyles}
        {...getFloatingProps({ onKeyDown })}
      >
        {items.map(({ icon: Icon, ...item }, index) => (
          <button
            key={item.label}
            type="button"
            {...(item.checked === undefined
              ? { role: "menuitem" }
              : { role: "menuitemcheckbox", "aria-checked": item.checked })}
            aria-disabled={item.disabledReason ? true : undefined}
            className={classes(
              "menu-item",
              item.danger && "bad",
              index > 0 && item.startsGroup && "menu-group",
            )}
            ref={(button) => {
              listRef.current[index] = button;
            }}
            {...getItemProps({
              onClick({ detail }) {
                if (item.disabledReason) return;
                close(detail === 0);
                item.onSelect();
              },
            })}
          >
            {Icon && <Icon size={18} aria-hidden />}
            <span>
              {item.label}
              {item.disabledReason && <small> {item.disabledReason}</small>}
            </span>
            {item.checked && <Check size={18} aria-hidden />}
            {item.shortcut && <kbd aria-hidden>{item.shortcut}</kbd>}
          </button>
        ))}
      </div>
    </div>
  );
}
