import { Check, EllipsisVertical, type LucideIcon } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Button, type ButtonVariant, IconButton } from "../buttons/Button";
import { place } from "../buttons/placement";
import { classes } from "../classes";
import { rove } from "../roving";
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
  const close = () => {
    anchor?.focus();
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

interface PopoverProps {
  label: string;
  items: MenuItem[];
  anchor: HTMLElement;
  close: () => void;
}

function Popover({ label, items, anchor, close }: PopoverProps) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!list.current) return;
    place(list.current, anchor, "below", "end");
    list.current.querySelector("button")?.focus();
  }, [anchor]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const next = rove(event.key, buttons.indexOf(event.target as HTMLButtonElement), items.length);
    if (next !== null) buttons[next]?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  }

  return (
    <div className="menu-layer">
      <div className="menu-backdrop" aria-hidden onClick={close} />
      <div className="menu" role="menu" aria-label={label} ref={list} onKeyDown={onKeyDown}>
        {items.map(({ icon: Icon, ...item }) => (
          <button
            key={item.label}
            type="button"
            {...(item.checked === undefined
              ? { role: "menuitem" }
              : { role: "menuitemcheckbox", "aria-checked": item.checked })}
            aria-disabled={item.disabledReason ? true : undefined}
            className={classes("menu-item", item.danger && "bad", item.startsGroup && "menu-group")}
            onClick={() => {
              if (item.disabledReason) return;
              close();
              item.onSelect();
            }}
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
