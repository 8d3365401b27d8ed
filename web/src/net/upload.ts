import { Refusal } from "./http";

/** The options that send a file's bytes as they are. The schema types them as a string. */
export function asUpload(file: Blob, mostMegabytes: number) {
  // A server that refuses a file half way looks, to a browser, like one that has stopped.
  if (file.size > mostMegabytes * 1e6) {
    const detail = `That file is over ${mostMegabytes} MB. Send just the table that is needed.`;
    throw new Refusal({ status: 413, code: "too_large", detail });
  }
  return { body: "", bodySerializer: () => file };
}

export const AS_BYTES = { "Content-Type": "application/octet-stream" };
