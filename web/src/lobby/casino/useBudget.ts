import { useRef, useState } from "react";

/** The optional budget. Text that is no amount holds up play, and is not dropped. */
export function useBudget() {
  const [amount, setAmount] = useState<number | null>(null);
  const field = useRef<HTMLInputElement>(null);
  return {
    amount,
    setAmount,
    field,
    /** False if the field is at fault. It then takes the focus, and says why. */
    check(): boolean {
      if (amount !== null || !field.current?.value.trim()) return true;
      field.current.focus();
      field.current.scrollIntoView({ block: "center" });
      return false;
    },
  };
}
