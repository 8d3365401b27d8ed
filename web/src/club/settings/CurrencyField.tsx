import { SelectField } from "../../ui";
import { useOptions } from "./useOptions";

interface Props {
  value: string;
  onChange: (code: string) => void;
  hint?: string;
}

export function CurrencyField(field: Props) {
  const options = useOptions()?.currencies.map(({ code, name }) => ({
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
