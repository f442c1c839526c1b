// Lists a zip's files. Each is unpacked only when it is asked for, and checked against its CRC.

import { BlobReader, BlobWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";

/**
 * Rejects if it is no zip.
 * @param {Blob} zip
 * @returns {Promise<import("./submissions.js").Entry[]>}
 */
export async function entriesOf(zip) {
  // Nothing is written to a disk, so no name is unsafe.
  const options = {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: /** @type {const} */ ("tolerant"),
  };
  const entries = await new ZipReader(new BlobReader(zip), options).getEntries();
  return entries.flatMap((entry) =>
    entry.directory
      ? []
      : {
          name: entry.filename.replaceAll("\\", "/"),
          size: entry.uncompressedSize,
          read: () => entry.getData(new BlobWriter()),
        },
  );
}
