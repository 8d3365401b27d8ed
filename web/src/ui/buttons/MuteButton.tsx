import { Volume2, VolumeX } from "lucide-react";
import { useStored } from "../hooks/useStored";
import { MUTED_KEY, playSound } from "../sound";
import { IconButton } from "./Button";

export function useMuted() {
  return useStored(MUTED_KEY, false);
}

export function MuteButton({ className }: { className?: string }) {
  const [muted, setMuted] = useMuted();
  return (
    <IconButton
      className={className}
      icon={muted ? VolumeX : Volume2}
      label={muted ? "Turn sound on" : "Mute sound"}
      onClick={() => {
        setMuted(!muted);
        playSound("chip");
      }}
    />
  );
}
