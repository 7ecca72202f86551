// Files into and out of the console.

/**
 * Hands the user a file to keep.
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(contents);
  link.click();
}

/**
 * Takes the databases that are dropped on the page, before the box for a game can. A drop must be
 * claimed at once, before its bytes can be read, so this goes by the name.
 * @param {(file: File) => void} open
 */
export function takeDroppedDatabases(open) {
  /** @param {DragEvent} event */
  const onDrop = (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    const isOnConsole = event.target instanceof Element && event.target.closest("#sql");
    if (file && (isOnConsole || /\.(db3?|sqlite3?)$/i.test(file.name))) {
      event.preventDefault();
      event.stopPropagation();
      open(file);
    }
  };
  window.addEventListener("drop", onDrop, { capture: true });
}
