import { SelectField } from "../ui";
import { ALL_TIME, useClub } from "./club";

/** With only one season there is nothing to choose. */
export function SeasonPicker({ otherwise }: { otherwise?: string }) {
  const { seasons, season, chooseSeason } = useClub();
  if (seasons.length === 1) return <h2>{otherwise ?? seasons[0]?.name}</h2>;
  const options = seasons.map(({ id, name }) => ({ value: id, label: name })).reverse();
  return (
    <SelectField
      label="Season"
      hideLabel
      className="club-season"
      value={season}
      options={[...options, { value: ALL_TIME, label: "All time" }]}
      onChange={chooseSeason}
    />
  );
}
