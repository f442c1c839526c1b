// Lists a zip's files. Each is unpacked only when it is asked for, and checked against its CRC.

import { BlobReader, BlobWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";

/**
 * Windows in China writes names in GBK, and a zip can't say so. By the standard they are in code
 * page 437, where the two bytes of a common Chinese character would be line art.
 * @param {Uint8Array} bytes
 * @param {string} encoding What zip.js takes them for.
 */
function chineseName(bytes, encoding) {
  const hasCharacter = bytes.some((byte, at) => byte >= 0xb0 && bytes[at + 1] >= 0xa1);
  const name = encoding === "cp437" && hasCharacter && new TextDecoder("gbk").decode(bytes);
  return name && !name.includes("\ufffd") ? name : undefined;
}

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
    decodeText: chineseName,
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
