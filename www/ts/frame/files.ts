// Downloads, the file chooser and the clipboard.

export function download(name: string, content: Uint8Array<ArrayBuffer> | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function pick(accept: string, multiple: boolean, picked: (files: FileList) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  input.addEventListener("change", () => input.files && picked(input.files), { once: true });
  input.click();
}

export async function copy(text: string, done: (copied: boolean) => void): Promise<void> {
  // `clipboard` is missing altogether on a page served over plain HTTP.
  const written = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  done((await written) ?? false);
}
