import { BlobReader, BlobWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";

/** A zip of texts or blobs, by their paths. An array holds one with zip.js's options for it. */
export async function zipOf(files) {
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
  for (const [name, given] of Object.entries(files)) {
    const [contents, options] = [given].flat();
    await writer.add(name, new BlobReader(new Blob([contents])), options);
  }
  return writer.close();
}
