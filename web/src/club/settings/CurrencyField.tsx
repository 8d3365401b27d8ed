import { api, dataOf } from "../../net/http";
import { UNCHANGING, useAnswer } from "../../net/useAnswer";
import { SelectField } from "../../ui";

interface Props {
  value: string;
  onChange: (code: string) => void;
  hint?: string;
}

export function CurrencyField(field: Props) {
  const known = useAnswer(
    ["holdem options"],
    () => dataOf(api.GET("/api/holdem/options")),
    UNCHANGING,
  );
  const options = known.value?.currencies.map(({ code, name }) => ({
    value: code,
    label: `${code} · ${name}`,
  }));
  return (
    <SelectField
      label="Currency"
      options={options ?? [{ value: field.value, label: field.value }]}
      {...field}
    />
  );
}
