// The files of a drop, with those inside its folders.

/** @param {string} name A folder's or a file's. Whether a tool made it, and no person. */
export const isClutter = (name) =>
  /^(\.[^.].*|__MACOSX|__pycache__|node_modules|site-packages)$/.test(name);

/**
 * It must be called during the event. A file from a folder is named by its path.
 * @param {DataTransfer} transfer
 * @returns {Promise<File[]>}
 */
export async function droppedFiles({ files, items }) {
  const [given, entries] = [
    [...files],
    [...items].flatMap((item) => item.webkitGetAsEntry() ?? []),
  ];
  if (!entries.some(({ isDirectory }) => isDirectory)) return given;
  const found = (await Promise.all(entries.map(filesIn)).catch(() => [])).flat();
  return found.length > 0 ? found : given;
}

/**
 * @param {any} entry A `FileSystemFileEntry` or a `FileSystemDirectoryEntry`.
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (isClutter(entry.name)) return [];
  if (entry.isFile) {
    return [new File([await new Promise(entry.file.bind(entry))], entry.fullPath.slice(1))];
  }
  const reader = entry.createReader();
  const files = [];
  for (;;) {
    // A folder is read a hundred entries at a time.
    const entries = await new Promise(reader.readEntries.bind(reader));
    if (entries.length === 0) return files.flat();
    files.push(...(await Promise.all(entries.map(filesIn))));
  }
}
