import { Upload } from "lucide-react";
import { useRef } from "react";
import { Button, type ButtonProps } from "../buttons/Button";
import { Field, type FieldProps } from "./fields";
import "./SheetField.css";

interface Props extends FieldProps {
  example: string;
  value: string;
  onChange: (text: string) => void;
  onFile: (file: File) => void;
}

/** Takes a spreadsheet's cells, pasted, or its file, dropped. */
export function SheetField({ example, value, onChange, onFile, ...field }: Props) {
  return (
    <Field {...field}>
      {(control) => (
        <textarea
          className="input sheet-paste"
          rows={6}
          wrap="off"
          spellCheck={false}
          placeholder={example}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          onDragOver={(event) =>
            event.dataTransfer.types.includes("Files") && event.preventDefault()
          }
          onDrop={(event) => {
            const file = event.dataTransfer.files[0];
            if (!file) return;
            event.preventDefault();
            onFile(file);
          }}
          {...control}
        />
      )}
    </Field>
  );
}

export function ChooseSheet({ onFile, ...button }: ButtonProps & Pick<Props, "onFile">) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} onClick={() => chooser.current?.click()} {...button}>
        Choose a file
      </Button>
      <input
        ref={chooser}
        hidden
        type="file"
        accept=".xlsx,.csv,.tsv,.txt,text/*"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Or the same file, once corrected, could not be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}
