import { useState } from "react";
import { api, dataOf, Refusal } from "../../net/http";
import { utcOffset } from "../../net/routes/clubs";
import type { paths } from "../../net/schema";
import type { Schema } from "../../net/types";
import { AS_BYTES, asUpload } from "../../net/upload";
import { useAttempt } from "../../net/useSubmission";
import { useClub } from "../club";

const MOST_MEGABYTES = 8;

type Query = paths["/api/clubs/{code}/imports/preview"]["post"]["parameters"]["query"];
export type Answers = NonNullable<Query>;
export type Preview = Schema<"ImportPreview">;

interface Source {
  file: Blob;
  name: string;
  answers: Answers;
}

export interface Question {
  /** The answer that it asks for. */
  field: string;
  text: string;
}

/** A step keeps those before it, as the way back. */
type Step = Source & ({ question: Question } | { preview: Preview });

export function useImport() {
  const { asking, refresh } = useClub();
  const [steps, setSteps] = useState<Step[]>([]);
  const [done, setDone] = useState<Schema<"Imported">>();
  const { run, busy, error, setError } = useAttempt();
  const step = steps[steps.length - 1];

  function request<More>({ file, answers }: Source, more: More) {
    const { headers, params } = asking({ ...answers, utc_offset: utcOffset(), ...more });
    return { ...asUpload(file, MOST_MEGABYTES), params, headers: { ...headers, ...AS_BYTES } };
  }

  async function look({ file, name, answers }: Source) {
    const source = { file, name, answers };
    try {
      const asked = api.POST("/api/clubs/{code}/imports/preview", request(source, {}));
      setSteps([...steps, { ...source, preview: await dataOf(asked) }]);
    } catch (fault) {
      if (!(fault instanceof Refusal && fault.code.startsWith("which_"))) throw fault;
      const question = { field: fault.code.slice("which_".length), text: fault.message };
      setSteps([...steps, { ...source, question }]);
    }
  }

  return {
    ...{ step, done, error, busy },
    open: (file: Blob, name = "") =>
      run(async () => {
        asUpload(file, MOST_MEGABYTES);
        // A copy, since a browser will not send a file that was saved again after it was chosen.
        await look({
          file: new Blob([await file.arrayBuffer()]),
          name: name.slice(0, 100),
          answers: {},
        });
      }),
    answer: (more: Answers) =>
      run(async () => step && look({ ...step, answers: { ...step.answers, ...more } })),
    back: () => {
      setError(null);
      setSteps(steps.slice(0, -1));
    },
    accept: (matches: string, same_day: "add" | "skip") =>
      run(async () => {
        if (!step) return;
        const more = { name: step.name, matches, same_day };
        setDone(await dataOf(api.POST("/api/clubs/{code}/imports", request(step, more))));
        await refresh();
      }),
  };
}
