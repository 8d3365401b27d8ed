import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { classes } from "../classes";
import { createStore } from "../store";
import "./Banner.css";

const slot = createStore<HTMLElement | null>(null);

function offer(element: HTMLElement) {
  slot.set(element);
  return () => {
    if (slot.get() === element) slot.set(null);
  };
}

/** Where a screen shows banners, the latest alone: a strip with no card, stack or control in it. */
export function BannerSlot({ className }: { className?: string }) {
  return <aside className={classes("banner-slot", className)} aria-label="Notices" ref={offer} />;
}

interface BannerProps {
  icon: LucideIcon;
  text: ReactNode;
  /** Something is wrong. */
  alarm?: boolean;
  /** Its buttons. */
  children?: ReactNode;
}

/** A notice that stays until it is answered. On a screen with no slot it floats at the top. */
export function Banner({ icon: Icon, text, alarm, children }: BannerProps) {
  const place = slot.useValue();
  return createPortal(
    <div className={classes("banner", !place && "banner-afloat")} role={alarm ? "alert" : "status"}>
      <Icon size={20} aria-hidden />
      <p>{text}</p>
      {children}
    </div>,
    place ?? document.body,
  );
}
